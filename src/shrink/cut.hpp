#pragma once

#include <vector>

#include "shrink/draft.hpp"

namespace upsolve::shrink {

/// An integer that counts positions: elements, lines, vertices.
struct Dimension {
  Id field = none;
  std::vector<Id> axes;       ///< those whose length depends on it
  std::vector<Id> positions;  ///< the fields that name one of its positions
  std::vector<Id> ranked;     ///< distinct fields whose range depends on it
  Wide base = 1;              ///< the name of the first position

  /// Its value in that row; 0 if the row is gone.
  [[nodiscard]] Wide count(const format::Input& input, std::size_t row) const {
    const std::vector<std::int64_t>& counts = input.columns[field].numbers;
    return row < counts.size() && counts[row] > 0 ? counts[row] : 0;
  }
};

[[nodiscard]] std::vector<Dimension> find_dimensions(const format::Description& description);

/// What becomes of a value that names a deleted position. Later positions are renumbered.
enum class Mending {
  drop,   ///< its line goes, where the count of such lines is free
  merge,  ///< it follows an edge, or the array's own arrows, to a position that stays
  trim,   ///< it moves to the nearest position that stays
  keep,   ///< nothing is renumbered: the values are not positions after all
};

/// The input without positions first..last, from 1, of the dimension's value in that row.
/// Nothing if a length then has no value.
[[nodiscard]] std::optional<Draft> cut(const format::Description& description,
                                       const format::Input& input, const Dimension& dimension,
                                       std::size_t row, Wide first, Wide last, Mending mending);

}  // namespace upsolve::shrink
