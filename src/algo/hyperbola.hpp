#pragma once

#include <cstdint>

namespace upsolve::algo {

/// The sum of limit - x*y over all integers x > after and y >= 1 with x*y <= limit, modulo 2^128.
/// Requires limit < 2^62. About limit^(1/3) log(limit) steps.
[[nodiscard]] __uint128_t hyperbola_slack(std::uint64_t limit, std::uint64_t after);

}  // namespace upsolve::algo
