#pragma once

#include <optional>
#include <vector>

#include "package/contents.hpp"

// What a built-in problem's folder gives to a package. Nothing here runs a program, so the export
// needs no toolchain. The tests returned have no answers yet.
namespace upsolve::package {

[[nodiscard]] std::vector<Test> builtin_samples(const problem::Builtin& builtin);

/// The input that each wrong solution names in its first line, as `fails-on="2 / 0 1"`.
[[nodiscard]] std::vector<Test> builtin_counterexamples(const problem::Builtin& builtin);

/// Its accepted and wrong solutions, each under the verdict of its first line.
[[nodiscard]] std::vector<Submission> builtin_submissions(const problem::Builtin& builtin);

/// Nothing where each input has only one right answer.
[[nodiscard]] std::optional<Checker> builtin_checker(const problem::Builtin& builtin);

}  // namespace upsolve::package
