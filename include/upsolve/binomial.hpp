#pragma once

#include <cstdint>
#include <span>

namespace upsolve::binomial {

inline constexpr std::uint64_t max_value = 1'000'000'000'000'000'000;

struct Pair {
  std::uint64_t a;
  std::uint64_t b;

  friend bool operator==(const Pair&, const Pair&) = default;
};

/// The values a > b with the greatest C(a, b); of two that tie, the smaller b. O(n) time.
/// Throws std::invalid_argument unless two values differ and all are at most max_value.
[[nodiscard]] Pair solve(std::span<const std::uint64_t> values);

}  // namespace upsolve::binomial
