#pragma once

#include "cli/command.hpp"
#include "problem/problem.hpp"

namespace upsolve::cli {

/// `--describe`, for every command that takes a user's own problem.
[[nodiscard]] Option describe_option();

/// The problem of `--describe`, or else of the next operand. Throws UsageError.
[[nodiscard]] problem::Problem take_problem(Arguments& arguments);

}  // namespace upsolve::cli
