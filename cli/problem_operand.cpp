#include "cli/problem_operand.hpp"

namespace upsolve::cli {

Option describe_option() {
  return {"--describe", "TEXT",
          "the input's description in place of PROBLEM, with ; between lines"};
}

problem::Problem take_problem(Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("--describe");
  return text ? problem::describe_problem(*text) : problem::load_problem(arguments.take("PROBLEM"));
}

}  // namespace upsolve::cli
