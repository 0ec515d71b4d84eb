#include "algo/hyperbola.hpp"
#include "algo/require.hpp"
#include "upsolve/remainder.hpp"

namespace upsolve::remainder {

// Only b > k can count. Of the n + 1 numbers 0..n, those with a remainder below k are the first k
// of each period j >= 0, which is max(0, n+1 - j*b) - max(0, n+1-k - j*b) of them. Period 0 gives
// k, a = 0 among them. Over all b and j >= 1, each term is a sum under a hyperbola.
Uint128 solve(std::uint64_t n, std::uint64_t k) {
  algo::require(n >= 1 && n <= max_value, "remainder: n must be in 1..10^18");
  algo::require(k <= max_value, "remainder: k must be at most 10^18");
  __uint128_t count = 0;
  if (k == 0) {
    count = __uint128_t{n} * n;
  } else if (k < n) {
    count = __uint128_t{n - k} * (n + 1 - k) - algo::hyperbola_slack(n + 1, k) +
            algo::hyperbola_slack(n + 1 - k, k);
  }
  return {static_cast<std::uint64_t>(count >> 64), static_cast<std::uint64_t>(count)};
}

}  // namespace upsolve::remainder
