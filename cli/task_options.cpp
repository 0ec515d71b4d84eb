#include "cli/task_options.hpp"

#include "base/text.hpp"
#include "cli/problem_operand.hpp"

namespace upsolve::cli {

std::vector<Option> task_options() {
  return {
      describe_option(),
      {"--reference", "PROGRAM", "a trusted solution, such as a brute force"},
      {"--reference-time-limit", "SECONDS", "how long each run of the reference may take"},
      {"--checker", "PROGRAM", "decides whether an answer is right, where several are"},
      {"--checker-protocol", "testlib|icpc|oj", "how the checker is called (default testlib)"},
      {"--generator", "PROGRAM", "prints an input; its one argument is a seed"},
      {"--validator", "PROGRAM", "reads an input, and exits 0 or 42 if it is valid"},
      {"--tests", "PATH", "an input file, or a folder of *.in with *.out or *.ans", true},
      {"--time-limit", "SECONDS", "the exact time limit, with no allowance for the language"},
      {"--memory-limit", "MB", "the exact memory limit, with no allowance for the language"},
      {"--tolerance", "EPS", "absolute or relative error allowed in decimals"},
  };
}

judge::Task read_task(const Arguments& arguments, std::optional<problem::Problem> problem) {
  Arguments merged = arguments;
  if (problem) {
    for (const problem::Setting& setting : problem->settings) {
      const std::string option = "--" + setting.name;
      if (!arguments.has(option)) merged.options[option].push_back(setting.value);
    }
  }
  const std::string protocol = merged.text("--checker-protocol").value_or("testlib");
  if (protocol != "testlib" && protocol != "icpc" && protocol != "oj") {
    throw UsageError("@checker-protocol: expected testlib, icpc or oj, found " + quote(protocol));
  }
  return {.problem = std::move(problem),
          .reference = merged.text("--reference"),
          .checker = merged.text("--checker"),
          .generator = merged.text("--generator"),
          .validator = merged.text("--validator"),
          .protocol = protocol == "icpc" ? judge::Protocol::icpc
                      : protocol == "oj" ? judge::Protocol::oj
                                         : judge::Protocol::testlib,
          .tests = merged.all("--tests"),
          .time_limit = merged.decimal("--time-limit", 0.001, 3600),
          .memory_limit = merged.integer("--memory-limit", 1, 1 << 20),
          .reference_time_limit = merged.decimal("--reference-time-limit", 0.001, 86400),
          .tolerance = merged.decimal("--tolerance", 0, 1e18)};
}

}  // namespace upsolve::cli
