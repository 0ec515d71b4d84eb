#pragma once

#include <cstddef>
#include <span>

#include "format/input.hpp"

namespace upsolve::learn {

/// The piece of a few rows whose copies make the longest stretch of `rows`, where that begins; the
/// middle row if no piece comes twice in a row. Requires a row.
[[nodiscard]] format::Span repeating_piece(std::span<const format::Column* const> columns,
                                           format::Span rows);

}  // namespace upsolve::learn
