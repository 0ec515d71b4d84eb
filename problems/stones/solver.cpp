#include "problems/stones/solver.hpp"

#include <bit>

#include "algo/require.hpp"

namespace upsolve::stones {
namespace {

/// In units of the gcd, two piles are odd. If they differ, playing them makes all three even, which
/// doubles the gcd. If not, playing one against the third pile makes them differ.
Move next_move(const Piles& piles) {
  const std::uint64_t unit = gcd_of(piles);
  std::size_t even = 0;
  while (piles[even] / unit % 2 == 1) ++even;
  const std::size_t first = even == 0 ? 1 : 0;
  const std::size_t other_odd = 3 - even - first;
  const std::size_t second = piles[first] != piles[other_odd] ? other_odd : even;
  return piles[first] < piles[second] ? Move{first, second} : Move{second, first};
}

}  // namespace

std::optional<std::vector<Move>> solve(Piles piles) {
  for (const std::uint64_t pile : piles) {
    algo::require(pile >= 1 && pile <= max_pile, "stones: every pile must be in 1..10^18");
  }
  const std::uint64_t reduced_sum = sum_of(piles) / gcd_of(piles);
  if (reduced_sum % 3 != 0 || !std::has_single_bit(reduced_sum / 3)) return std::nullopt;
  std::vector<Move> moves;
  while (piles[0] != piles[1] || piles[1] != piles[2]) {
    moves.push_back(next_move(piles));
    piles = after(piles, moves.back());
  }
  return moves;
}

}  // namespace upsolve::stones
