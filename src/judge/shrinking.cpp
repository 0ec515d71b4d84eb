#include "judge/shrinking.hpp"

#include "problem/shrink_text.hpp"

namespace upsolve::judge {

problem::Shrunk shrink_valid(Jury& jury, const Task& task, const std::string& input,
                             Patience patience,
                             const std::function<bool(const std::string&)>& holds) {
  using problem::Trial;
  const process::Stopwatch clock;
  const auto trial = [&](const std::string& candidate) {
    if (patience.trials == 0 || clock.seconds() > patience.seconds || process::interrupted()) {
      return Trial::give_up;
    }
    try {
      if (jury.validator_objects(candidate, {Mode::warm})) return Trial::fails;
      --patience.trials;
      return holds(candidate) ? Trial::holds : Trial::fails;
    } catch (const process::Cancelled&) {
      return Trial::give_up;
    } catch (const TaskError&) {
      return Trial::fails;  // the jury cannot judge this one, which takes nothing from the failure
    }
  };
  if (task.problem) return problem::shrink_input(*task.problem, input, trial);
  return task.validator ? problem::shrink_text(input, trial) : problem::Shrunk{input};
}

}  // namespace upsolve::judge
