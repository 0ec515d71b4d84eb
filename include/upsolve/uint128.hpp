#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace upsolve {

/// The number high * 2^64 + low.
struct Uint128 {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend auto operator<=>(const Uint128&, const Uint128&) = default;
};

/// Its decimal digits.
[[nodiscard]] std::string to_string(Uint128 value);

}  // namespace upsolve
