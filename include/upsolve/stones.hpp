#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace upsolve::stones {

inline constexpr std::uint64_t max_pile = 1'000'000'000'000'000'000;

using Piles = std::array<std::uint64_t, 3>;

/// The smaller pile doubles, with stones from the larger. Both are indices of Piles.
struct Move {
  std::size_t smaller;
  std::size_t larger;

  friend bool operator==(const Move&, const Move&) = default;
};

/// Moves that make the piles equal, or nothing if none can, which is exactly when the sum divided
/// by the gcd is not 3 * 2^k. At most 2k <= 118 moves, not always the fewest. O(log sum) time.
/// Throws std::invalid_argument unless every pile is in 1..max_pile.
[[nodiscard]] std::optional<std::vector<Move>> solve(Piles piles);

}  // namespace upsolve::stones
