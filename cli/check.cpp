#include <fmt/format.h>

#include "base/files.hpp"
#include "base/reader.hpp"
#include "cli/command.hpp"
#include "problem/builtin.hpp"

namespace upsolve::cli {
namespace {

ExitCode run_check(Arguments& arguments) {
  const problem::Builtin& builtin = problem::require_builtin(arguments.take("PROBLEM"));
  const std::string input_path = arguments.take("INPUT");
  const std::string output_path = arguments.take("OUTPUT");
  arguments.finish();
  if (input_path == "-" && output_path == "-") {
    throw UsageError("INPUT and OUTPUT cannot both be standard input");
  }
  Reader input(TextSource::open(input_path));
  const std::optional<std::string> fault = problem::check(builtin, input, read_file(output_path));
  print_result(fault ? fmt::format("wrong: {}\n", *fault) : "right\n");
  return fault ? ExitCode::finding : ExitCode::done;
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "PROBLEM INPUT OUTPUT",
      .summary = "Say whether an output is a right answer to an input",
      .examples = {"./a.out < case.in | upsolve check binomial case.in -"},
      .run = run_check,
  };
}

}  // namespace upsolve::cli
