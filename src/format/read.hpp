#pragma once

#include <string_view>

#include "format/input.hpp"

namespace upsolve::format {

constexpr std::size_t max_input_bytes = std::size_t{1} << 30;

/// Parses an input and checks every rule, or throws InputError, which calls it `file`.
/// Unless `strict`, it takes a file as people save it, but its line breaks still count.
[[nodiscard]] Input read_input(const Description& description, std::string_view bytes,
                               std::string_view file, bool strict);

}  // namespace upsolve::format
