#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace upsolve::div3mul2 {

enum class Step { divide_by_3, multiply_by_2 };

struct Chain {
  std::vector<std::uint64_t> values;
  std::vector<Step> steps;  ///< steps[i] takes values[i] to values[i + 1]
};

/// The only order in which each value is a third of the one before, or twice it. O(n log n) time.
/// Throws std::invalid_argument if `values` is empty, holds a 0, or has no such order; the message
/// then names the gap.
[[nodiscard]] Chain solve(std::span<const std::uint64_t> values);

}  // namespace upsolve::div3mul2
