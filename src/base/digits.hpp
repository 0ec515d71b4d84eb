#pragma once

#include <cstddef>
#include <cstdint>

namespace upsolve {

/// The bytes before and after its text that scan_numbers may load, and the spare places that it may
/// fill in each of its arrays.
inline constexpr std::size_t scan_margin = 96;

/// Parses up to `wanted` unsigned numbers, and returns how many. `ends[i]` is the offset just past
/// number i. It stops before the first word that is not plain digits followed by white space, or
/// that reaches 10^19. Requires that `text` is not inside a word, and ends with a NUL.
std::size_t scan_numbers(const char* text, std::size_t wanted, std::uint64_t* values,
                         std::uint32_t* ends);

[[nodiscard]] std::size_t count_line_ends(const char* text, std::size_t size);

}  // namespace upsolve
