#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace upsolve {

/// XXH3, which is the same on every machine and in every release.
[[nodiscard]] std::uint64_t hash_bytes(std::string_view bytes);

/// The 128-bit XXH3 as 32 hexadecimal digits.
[[nodiscard]] std::string hash_name(std::string_view bytes);

}  // namespace upsolve
