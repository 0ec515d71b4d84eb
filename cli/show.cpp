#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "cli/command.hpp"
#include "problem/builtin.hpp"

namespace upsolve::cli {
namespace {

ExitCode run_show(Arguments& arguments) {
  const problem::Builtin& builtin = problem::require_builtin(arguments.take("PROBLEM"));
  arguments.finish();
  if (arguments.has("--fmt") && arguments.has("--solution")) {
    throw UsageError("--fmt and --solution each print one file; choose one");
  }
  std::string file = fmt::format("notes.{}.md", arguments.text("--lang").value_or("en"));
  if (arguments.has("--fmt")) file = "input.fmt";
  if (arguments.has("--solution")) file = "solutions/accepted/textbook.cpp";
  print_result(embedded_file(fmt::format("problems/{}/{}", builtin.name, file)));
  return ExitCode::done;
}

}  // namespace

Command show_command() {
  return {
      .name = "show",
      .operands = "PROBLEM",
      .summary = "Explain a built-in problem: its task, limits, methods and traps",
      .examples = {"upsolve show stones --lang ko", "upsolve show arc090_b --solution > main.cpp"},
      .options = {{"--lang", "en|ko", "the language of the notes; English by default"},
                  {"--fmt", "", "print the description of its input"},
                  {"--solution", "", "print a textbook solution in C++, ready to submit"}},
      .run = run_show,
  };
}

}  // namespace upsolve::cli
