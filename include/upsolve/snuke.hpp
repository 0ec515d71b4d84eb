#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace upsolve::snuke {

/// Both count from 0.
struct Cell {
  std::size_t row;
  std::size_t column;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// The cell that holds "snuke", in a grid given row by row. O(cells) time.
/// Throws std::invalid_argument unless the words fill whole rows and exactly one is "snuke".
[[nodiscard]] Cell solve(std::span<const std::string> words, std::size_t width);

/// The cell's name in a spreadsheet: A1, H6, AA27.
[[nodiscard]] std::string to_string(Cell cell);

}  // namespace upsolve::snuke
