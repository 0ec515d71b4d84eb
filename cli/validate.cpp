#include <fmt/format.h>

#include "base/files.hpp"
#include "cli/problem_operand.hpp"

namespace upsolve::cli {
namespace {

ExitCode run_validate(Arguments& arguments) {
  const problem::Problem problem = take_problem(arguments);
  const std::string path = arguments.take_file();
  arguments.finish();
  const std::string bytes = read_file(path);
  try {
    validate_input(
        problem, bytes, input_name(path),
        arguments.has("--strict") ? problem::Strictness::strict : problem::Strictness::lenient);
  } catch (const InputError& error) {
    print_message(fmt::format("{}\n", error.what()));
    return ExitCode::finding;
  }
  print_result("valid\n");
  return ExitCode::done;
}

}  // namespace

Command validate_command() {
  return {
      .name = "validate",
      .operands = "PROBLEM [FILE]",
      .summary = "Say whether an input meets the contest's constraints",
      .examples = {"upsolve validate people case.in",
                   "upsolve validate --strict --describe 'n:1..8; a[n]:1..9' case.in"},
      .options = {{"--strict", "",
                   "demand exact spaces and line ends, and plainly written numbers"},
                  describe_option()},
      .run = run_validate,
  };
}

}  // namespace upsolve::cli
