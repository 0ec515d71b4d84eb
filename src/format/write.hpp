#pragma once

#include <string>

#include "format/input.hpp"

namespace upsolve::format {

/// The input as a contest would give it: single spaces, and a line end after every line.
[[nodiscard]] std::string write_input(const Description& description, const Input& input);

}  // namespace upsolve::format
