#pragma once

#include <string>

#include "problem/problem.hpp"

namespace upsolve::package {

/// A C++17 program, using the standard library alone, that takes exactly the inputs that
/// `validate --strict` takes. It reads standard input, and exits 42 for a valid one and 43
/// otherwise.
[[nodiscard]] std::string validator_source(const problem::Problem& problem);

}  // namespace upsolve::package
