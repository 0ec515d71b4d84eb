#pragma once

#include <optional>
#include <string>

#include "format/cursor.hpp"

namespace upsolve::format {

/// A broken rule, and the value to point at: a row of `field`'s axis, or of its holder.
struct Violation {
  std::string message;
  Id field = none;
  std::size_t row = 0;
  bool at_letter = false;
  /// The holder's row that it clashes with, whose place ends the message.
  std::optional<std::size_t> earlier;
};

/// Checks a structure word over the current run of `axis`. Where the run is not `complete`, it
/// reports only what further rows cannot mend. Throws Undefined.
[[nodiscard]] std::optional<Violation> check_rule(Cursor& cursor, Id axis, const Rule& rule,
                                                  bool complete = true);

/// The same for `simple`, `tree`, `forest`, `connected` and `dag`, over those edges.
[[nodiscard]] std::optional<Violation> check_graph(Cursor& cursor, const Rule& rule, Span edges,
                                                   bool complete);

/// Checks a condition that stands in the body of `axis`, at its current row.
[[nodiscard]] std::optional<Violation> check_condition(Cursor& cursor, Id axis,
                                                       const Condition& condition);

/// Checks a total at the current row of its scope. Throws Undefined.
[[nodiscard]] std::optional<Violation> check_total(Cursor& cursor, const Total& total);

/// What a total comes to so far, at the current row of its scope. Throws Undefined.
[[nodiscard]] Wide total_value(Cursor& cursor, const Total& total);

/// The hash of what `distinct` or `simple` compares in a row of the rule's item axis.
[[nodiscard]] std::uint64_t row_key(const Cursor& cursor, const Rule& rule, std::size_t row);

/// Whether `distinct except` lets that row repeat.
[[nodiscard]] bool is_exempt(const Cursor& cursor, const Rule& rule, std::size_t row);

/// The order of `sorted`, between two rows of a field's holder.
[[nodiscard]] bool token_less(const Cursor& cursor, Id field, std::size_t left, std::size_t right);

}  // namespace upsolve::format
