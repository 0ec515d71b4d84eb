#pragma once

#include <string>
#include <string_view>

namespace upsolve::format {

/// The spelling to use for a constraint that was pasted from a statement, such as `1 ≤ n ≤ 10^5`.
/// Empty for any other line.
[[nodiscard]] std::string pasted_advice(std::string_view line);

/// The likely fix for an unexpected symbol at `at`, or an empty string.
[[nodiscard]] std::string symbol_advice(std::string_view line, std::size_t at);

}  // namespace upsolve::format
