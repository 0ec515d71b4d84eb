#include "problems/binomial/solver.hpp"

#include "algo/require.hpp"

namespace upsolve::binomial {

Pair solve(std::span<const std::uint64_t> values) {
  algo::require(!values.empty(), "binomial: two values must differ");
  const auto [least, greatest] = std::ranges::minmax(values);
  algo::require(least != greatest, "binomial: two values must differ");
  algo::require(greatest <= max_value, "binomial: every value must be at most 10^18");
  PartnerSearch search(greatest);
  for (const std::uint64_t value : values) search.offer(value);
  return search.best();
}

}  // namespace upsolve::binomial
