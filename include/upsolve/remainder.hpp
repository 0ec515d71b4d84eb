#pragma once

#include <cstdint>

#include "upsolve/uint128.hpp"

namespace upsolve::remainder {

inline constexpr std::uint64_t max_value = 1'000'000'000'000'000'000;

/// How many pairs 1 <= a, b <= n have a mod b >= k. About n^(1/3) log n steps.
/// Throws std::invalid_argument unless n is in 1..max_value and k is at most max_value.
[[nodiscard]] Uint128 solve(std::uint64_t n, std::uint64_t k);

}  // namespace upsolve::remainder
