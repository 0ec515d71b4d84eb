#include "learn/period.hpp"

#include <algorithm>

namespace upsolve::learn {
namespace {

constexpr std::size_t longest_repeating_piece = 16;

}  // namespace

format::Span repeating_piece(std::span<const format::Column* const> columns, format::Span rows) {
  const std::size_t middle = rows.begin + rows.size() / 2;
  format::Span best{middle, middle + 1};
  std::size_t most_repeated = 0;
  for (std::size_t period = 1; period <= longest_repeating_piece; ++period) {
    std::size_t repeated = 0;
    for (std::size_t row = rows.begin + period; row < rows.end; ++row) {
      const bool repeats = std::ranges::all_of(columns, [&](const format::Column* column) {
        return column->get(row) == column->get(row - period);
      });
      repeated = repeats ? repeated + 1 : 0;
      if (repeated <= most_repeated || repeated < period) continue;
      most_repeated = repeated;
      best = {row + 1 - repeated - period, row + 1 - repeated};
    }
  }
  return best;
}

}  // namespace upsolve::learn
