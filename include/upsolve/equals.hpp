#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace upsolve::equals {

inline constexpr std::size_t max_count = 100'000'000;

/// Two positions, from 0, whose values may be swapped.
struct Swap {
  std::uint32_t first;
  std::uint32_t second;
};

struct Solution {
  /// How many i have labels[i] == labels[permutation[i]]. All of them can be home at once.
  std::size_t fixed_points = 0;
  /// For each position, the least position that swaps connect it with.
  std::vector<std::uint32_t> labels;
  /// Indices of swaps that connect each group of equal labels, without a cycle.
  std::vector<std::uint32_t> forest;
};

/// The most i that can have permutation[i] == i at once, after any number of the swaps.
/// O(n + swaps * log n) time at worst, and close to linear in practice.
/// Throws std::invalid_argument unless `permutation` holds each of 0..n-1 once, n is in
/// 1..max_count, and there are at most max_count swaps, all of positions below n.
[[nodiscard]] Solution solve(std::span<const std::uint32_t> permutation,
                             std::span<const Swap> swaps);

}  // namespace upsolve::equals
