#include "judge/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace upsolve::judge {
namespace {

/// A run goes on somewhat past the limit, so that the margin of a near miss can be shown.
double stop_time(double limit) { return limit + std::clamp(limit / 2, 0.25, 2.0); }

/// Sets the verdict that the run has earned before its output is read.
void judge_ending(const process::Outcome& outcome, const Allowed& limits,
                  std::uint64_t static_megabytes, Result& result) {
  using process::Ending;
  const std::uint64_t megabytes =
      (outcome.usage.memory + process::megabyte - 1) / process::megabyte;
  const bool too_large = megabytes > limits.megabytes;
  const auto set = [&](Verdict verdict, std::string detail) {
    result.verdict = verdict;
    result.detail = std::move(detail);
  };
  if (outcome.ending == Ending::out_of_output) {
    set(Verdict::output_limit, "it printed more than 64 MB");
  } else if (too_large && outcome.ending != Ending::signalled) {
    set(Verdict::memory_limit, fmt::format("it used {}{} MB; the limit is {} MB",
                                           outcome.ending == Ending::exited ? "" : "at least ",
                                           megabytes, limits.megabytes));
  } else if (outcome.ending == Ending::out_of_memory) {
    set(Verdict::memory_limit,
        fmt::format("it ran out of memory; the limit is {} MB", limits.megabytes));
  } else if (outcome.ending == Ending::signalled && static_megabytes > limits.megabytes + 2048) {
    // The kernel ends a program that it cannot load with a signal.
    set(Verdict::memory_limit, fmt::format("its global arrays take {} MB; the limit is {} MB",
                                           static_megabytes, limits.megabytes));
  } else if (outcome.ending == Ending::out_of_time) {
    set(Verdict::time_limit, fmt::format("it was stopped after {:.2f} s; the limit is {:g} s",
                                         outcome.usage.seconds, limits.seconds));
  } else if (!outcome.succeeded()) {
    set(Verdict::runtime_error, "it ended with " + describe(outcome));
  } else if (outcome.usage.seconds > limits.seconds) {
    set(Verdict::time_limit,
        fmt::format("it took {:.2f} s, {:.0f}% over the limit of {:g} s", outcome.usage.seconds,
                    (outcome.usage.seconds / limits.seconds - 1) * 100, limits.seconds));
  }
}

}  // namespace

Examiner::Examiner(Workshop& workshop)
    : workshop_(workshop), jury_(workshop), solution_(*workshop.solution(), workshop.scratch()) {}

Result Examiner::attempt(const Case& test, const Manner& manner, std::optional<double> seconds) {
  Allowed limits = solution_.built().limits();
  limits.seconds = seconds.value_or(limits.seconds);
  Result result;
  result.expected = test.expected ? test.expected : jury_.answer(test.input, manner);
  RunRequest request{test.input, manner.mode, seconds.value_or(stop_time(limits.seconds)),
                     manner.cancel};
  if (result.expected || workshop_.checker() == nullptr) {
    request.kept_output =
        16 * (result.expected ? result.expected->size() : 0) + 8 * process::megabyte;
  }
  Run run = solution_.run(request);
  // A warm run's usage is rough, so one that comes near a limit is measured again.
  const process::Usage& usage = run.outcome.usage;
  if (run.warm && (usage.seconds > limits.seconds / 2 ||
                   usage.memory > limits.megabytes * process::megabyte / 4 * 3)) {
    request.mode = Mode::fresh;
    run = solution_.run(request);
  }
  result.warm = run.warm;
  result.usage = usage;
  judge_ending(run.outcome, limits, solution_.built().program().static_megabytes, result);
  if (!result.failed() && manner.effort != Effort::none) {
    judge_output(test.input, run, manner, result);
    if (result.failed() && !run.warm && manner.mode == Mode::warm) {
      // The solution's run counts as it is, since it may not fail twice; the jury's is repeated.
      const Manner fresh{Mode::fresh, Effort::thorough, manner.cancel};
      const Result warm = result;
      result = {.expected = test.expected ? test.expected : jury_.answer(test.input, fresh),
                .usage = usage};
      judge_output(test.input, run, fresh, result);
      if (!result.failed()) distrust_culprit(warm, result);
    }
  }
  result.actual = std::move(run.output);
  result.errors = std::move(run.outcome.errors);
  return result;
}

void Examiner::judge_output(std::string_view input, const Run& run, const Manner& manner,
                            Result& result) {
  result.answer_checked = jury_.can_check(result.expected);
  if (!result.answer_checked) return;
  std::optional<std::string> fault = jury_.fault_in(input, run.output, result.expected, manner);
  if (!fault && run.output_cut) fault = "it printed megabytes more than the expected answer";
  if (!fault) return;
  result.verdict = Verdict::wrong_answer;
  result.detail = std::move(*fault);
}

Result Examiner::examine(const Case& test, const Manner& manner) {
  Result result = attempt(test, manner);
  const Manner fresh{Mode::fresh, result.expected ? Effort::thorough : manner.effort,
                     manner.cancel};
  if (result.failed() && result.warm) {
    Result confirmed = attempt(test, fresh);
    if (!confirmed.failed()) distrust_culprit(result, confirmed);
    result = std::move(confirmed);
  }
  const double limit = solution_.built().limits().seconds;
  const auto is_near_miss = [&] {
    return result.verdict == Verdict::time_limit &&
           (result.usage.seconds < stop_time(limit) || limit < 1);
  };
  int runs = 1;
  for (; runs < 3 && is_near_miss(); ++runs) {
    Result again = attempt({test.input, result.expected}, fresh);
    if (again.usage.seconds < result.usage.seconds) result = std::move(again);
  }
  if (runs > 1 && result.verdict == Verdict::time_limit) result.detail += " (best of 3 runs)";
  return result;
}

void Examiner::distrust_culprit(const Result& warm, const Result& fresh) {
  Built* culprit = workshop_.checker();
  if (warm.expected != fresh.expected) culprit = workshop_.reference();
  if (culprit == nullptr || warm.actual != fresh.actual || warm.verdict != Verdict::wrong_answer) {
    culprit = workshop_.solution();
  }
  culprit->distrust_warm("it behaves differently in a warm runner");
}

std::optional<Run> Examiner::run_checked(std::string_view input, const Manner& manner,
                                         Verdict plain) {
  // That build's frames are larger, so it gets more stack, unless the stack is what is in doubt.
  const bool crashed = plain == Verdict::runtime_error || plain == Verdict::memory_limit;
  const auto run = [&](language::Flavour flavour, double seconds) -> std::optional<Run> {
    Built* built = workshop_.checked(flavour);
    if (built == nullptr) return std::nullopt;
    Runner& runner = checked_.try_emplace(flavour, *built, workshop_.scratch()).first->second;
    const std::uint64_t stack = solution_.built().limits().megabytes * (crashed ? 1 : 4);
    return runner.run({input, manner.mode, seconds, manner.cancel, "", 0, stack});
  };
  // A program that runs on anyway may still have reported something by then.
  if (plain == Verdict::time_limit) return run(language::Flavour::checked, 0.5);
  if (input.size() < too_slow_for_debug_) {
    std::optional<Run> full = run(language::Flavour::checked, 1.5);
    if (full && full->outcome.ending != process::Ending::out_of_time) return full;
    if (full) too_slow_for_debug_ = std::max<std::size_t>(input.size() / 2, 1000);
  }
  return run(language::Flavour::checked_light, 4);
}

}  // namespace upsolve::judge
