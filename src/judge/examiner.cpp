#include "judge/examiner.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "judge/doubts.hpp"
#include "judge/ending.hpp"
#include "judge/held_words.hpp"

namespace upsolve::judge {
namespace {

using execute::Certainty;

constexpr int near_miss_runs = 3;
/// Under a shorter limit, one hiccup of the machine can stop a run that would have passed.
constexpr double steady_limit_seconds = 1;

/// A failure that was only seen elsewhere gets this many fresh runs to show itself.
constexpr int least_retries = 5;
/// Where the program is known to vary, it gets all that fit in this time, up to this many.
constexpr double retries_seconds = 1;
constexpr int most_retries = 2000;

/// A run goes on somewhat past the limit, so that the margin of a near miss can be shown.
double stop_time(double limit) { return limit + std::clamp(limit / 2, 0.25, 2.0); }

/// No spacing makes a right output longer than this, and endless printing must not fill the judge.
std::size_t output_worth_reading(std::size_t expected_bytes) {
  return 16 * expected_bytes + 8 * process::megabyte;
}

/// Whether a provisional run's rough usage could hide a limit that was passed.
bool is_near_limits(const execute::Run& run, const Allowed& limits) {
  const process::Usage& usage = run.outcome.usage;
  return usage.seconds > limits.seconds / 2 ||
         usage.memory > limits.megabytes * process::megabyte / 4 * 3 || run.output_cut ||
         run.output.size() >= limits.output_bytes;
}

void set_aside(Result& result) {
  result.verdict = Verdict::accepted;
  result.answer_checked = false;
}

}  // namespace

Examiner::Examiner(Programs& programs)
    : programs_(programs),
      solution_(programs.solution()),
      jury_(programs),
      inspector_(programs, jury_),
      guesses_(programs, jury_),
      checked_(programs, Role::solution),
      executor_(solution_.executor()) {}

void Examiner::get_ready() {
  executor_->get_ready({});
  if (programs_.find(Role::reference) != nullptr) jury_.reference().get_ready();
}

void Examiner::expect(const std::vector<const Case*>& tests) {
  const std::vector<std::string_view> inputs = routine_inputs(tests);
  if (programs_.find(Role::reference) != nullptr) jury_.reference().expect(inputs);
  // The solution must never see an input that the reference declines.
  if (!task().decline.is_possible()) executor_->expect(inputs);
}

Result Examiner::decline_or_rethrow(const Case& test) {
  if (!jury_.is_guess(test.input)) throw;
  return {.is_declined = true};
}

Result Examiner::examine(const Case& test, const Cancel& cancel) try {
  Attempt made = attempt(test, {}, cancel);
  ask_reference_again(made, test.effort);
  Result result = settle(made);
  if (made.answer.is_declined) return {.is_declined = true};
  follow_displaced(made, result, tr("a warm runner"));
  repeat_near_miss(made, result);
  return conclude(test, std::move(made), std::move(result));
} catch (const TaskError&) {
  return decline_or_rethrow(test);
}

Result Examiner::examine_after(const Case& test, execute::Run checked, const Cancel& cancel) try {
  Attempt made = prepare(test, {}, cancel);
  if (made.answer.is_declined) return {.is_declined = true};
  made.run.displaced = std::move(checked.displaced);
  made.run.displaced.push_back(std::move(checked));
  Result result;
  follow_displaced(made, result, tr("the checked build"));
  repeat_near_miss(made, result);
  return conclude(test, std::move(made), std::move(result));
} catch (const TaskError&) {
  return decline_or_rethrow(test);
}

Result Examiner::measure(const std::string& input, Effort effort, std::optional<double> seconds) {
  const Case test{.input = input, .effort = effort};
  Attempt made = attempt(test, seconds, {});
  Result result = settle(made);
  return with_outputs(std::move(made), std::move(result));
}

Result Examiner::probe(const std::string& input, Effort effort, double seconds) {
  const Case test{.input = input, .effort = effort, .measured = false};
  Attempt made = attempt(test, seconds, {});
  // A certain run is graded for certain now, since it may not fail twice.
  Result result = made.run.provisional ? grade(made, made.run) : settle(made);
  return with_outputs(std::move(made), std::move(result));
}

void Examiner::question_reference(const std::string& input, Result& result, const Cancel& cancel) {
  const bool rests_on_it = result.verdict == Verdict::wrong_answer && result.rests_on_reference;
  if (rests_on_it && !result.dispute) inspector_.inspect(input, result, cancel);
  guesses_.inspect(input, result, cancel);
  if (rests_on_it && result.dispute) set_aside(result);
}

/// Another tool's interactor may need the answer file, and only a reference's pass shows otherwise.
bool Examiner::lacks_answer_for_interactor(const Attempt& attempt) const {
  return attempt.checks_output && !attempt.answer.text && task().is_foreign(task().interactor);
}

execute::Run Examiner::run_solution(Attempt& attempt) {
  attempt.request.answer = attempt.answer.text ? *attempt.answer.text : std::string_view();
  return executor_->run(attempt.request);
}

Examiner::Attempt Examiner::prepare(const Case& test, std::optional<double> seconds,
                                    const Cancel& cancel) {
  Attempt made{.limits = solution_.limits(), .checks_output = test.effort != Effort::none};
  made.limits.seconds = seconds.value_or(made.limits.seconds);
  made.answer =
      test.expected ? Answer{test.expected} : jury_.answer(test.input, test.effort, cancel);
  if (test.expected && task().decline.is_said_in(*test.expected))
    made.answer = {.is_declined = true};
  if (!test.file && lacks_answer_for_interactor(made)) made.answer.is_declined = true;
  made.request = {test.input, test.measured ? Certainty::certain : Certainty::provisional,
                  seconds.value_or(stop_time(made.limits.seconds)), cancel};
  if (made.answer.text || !task().checker) {
    made.request.kept_output =
        output_worth_reading(made.answer.text ? made.answer.text->size() : 0);
  }
  return made;
}

Examiner::Attempt Examiner::attempt(const Case& test, std::optional<double> seconds,
                                    const Cancel& cancel) {
  Attempt made = prepare(test, seconds, cancel);
  if (made.answer.is_declined) return made;
  made.run = run_solution(made);
  if (is_near_limits(made.run, made.limits)) {
    made.run = executor_->confirm(made.request, std::move(made.run));
  }
  return made;
}

/// The run must be one that an answer would not have changed, nor forbidden.
void Examiner::ask_reference_again(Attempt& attempt, Effort effort) {
  const execute::Run& run = attempt.run;
  if (!attempt.answer.waited || !run.outcome.succeeded() || run.output_cut || run.exchange) return;
  if (task().decline.is_possible()) return;
  attempt.answer = jury_.reference().answer_beside_solution(
      attempt.request.input, effort, *attempt.answer.waited, run.outcome.usage.seconds,
      attempt.request.cancel);
}

void Examiner::make_certain(Attempt& attempt) {
  execute::RunRequest& request = attempt.request;
  request.certainty = Certainty::certain;
  attempt.run = executor_->confirm(request, std::move(attempt.run));
  attempt.answer = jury_.confirm(request.input, std::move(attempt.answer), request.cancel);
}

Result Examiner::grade(const Attempt& attempt, const execute::Run& run) {
  if (attempt.answer.is_declined) return {.is_declined = true};
  Result result = judge_ending(run.outcome, attempt.limits, solution_.program());
  if (run.exchange) {
    result = with_objection(attempt, *run.exchange, std::move(result));
    if (result.failed() || !task().checker) return result;
  }
  result.answer_checked =
      !result.failed() && attempt.checks_output && jury_.can_check(attempt.answer.text);
  if (!result.answer_checked) return result;
  const bool is_packaged = !attempt.answer.is_doubtful && task().is_foreign(task().checker);
  std::optional<std::string> fault =
      jury_.fault_in({attempt.request.input, run.output, attempt.answer.text, !is_packaged},
                     attempt.request.certainty, attempt.request.cancel);
  if (!fault && run.output_cut) fault = tr("it printed megabytes more than the expected answer");
  if (!fault) return result;
  result.verdict = Verdict::wrong_answer;
  result.detail = std::move(*fault);
  return result;
}

/// A limit that the solution passed came before whatever the interactor has to say.
Result Examiner::with_objection(const Attempt& attempt, const execute::Exchange& exchange,
                                Result ending) const {
  if (ending.failed() || (!attempt.checks_output && exchange.close != process::Close::stalled))
    return ending;
  std::optional<Result> objection =
      solution_.interlocutor()->objection(exchange, attempt.request.input);
  ending.answer_checked = true;
  if (!objection) return ending;
  objection->usage = ending.usage;
  return std::move(*objection);
}

void Examiner::require_flushing_interactor(const Attempt& attempt) {
  execute::RunRequest request = attempt.request;
  request.answer = attempt.answer.text ? *attempt.answer.text : std::string_view();
  const std::optional<std::string> words =
      held_words(programs_, request, attempt.run.exchange->transcript, process::Side::interactor);
  if (!words) return;
  throw TaskError(tr("{} printed {}, but did not flush it, so both sides wait",
                     solution_.interlocutor()->interactor->title(), quote(*words)),
                  std::string(request.input));
}

Result Examiner::settle(Attempt& attempt) {
  Result result = grade(attempt, attempt.run);
  const bool is_certain =
      attempt.request.certainty == Certainty::certain && !attempt.answer.provisional;
  if (!result.failed() || is_certain) return result;
  make_certain(attempt);
  return grade(attempt, attempt.run);
}

void Examiner::repeat_near_miss(Attempt& attempt, Result& result) {
  if (result.is_stalled) return require_flushing_interactor(attempt);
  const double limit = attempt.limits.seconds;
  int runs = 1;
  for (; runs < near_miss_runs && result.verdict == Verdict::time_limit &&
         (result.usage.seconds < stop_time(limit) || limit < steady_limit_seconds);
       ++runs) {
    execute::Run run = run_solution(attempt);
    Result again = grade(attempt, run);
    if (again.verdict == Verdict::time_limit && again.usage.seconds >= result.usage.seconds)
      continue;
    attempt.run = std::move(run);
    result = std::move(again);
  }
  if (runs > 1 && result.verdict == Verdict::time_limit) {
    result.detail += tr(" (best of {} runs)", runs);
  }
}

void Examiner::allow_for_machine(Attempt& attempt, Result& result) {
  const std::optional<double> stretch =
      fair_stretch(task(), jury_, result.verdict, attempt.request.input, attempt.request.cancel);
  if (stretch == 1) return;
  if (stretch) {
    attempt.limits.seconds *= *stretch;
    attempt.request.seconds = attempt.limits.seconds;
    execute::Run run = run_solution(attempt);
    Result again = grade(attempt, run);
    if (again.verdict == Verdict::time_limit) return;
    if (again.failed()) {
      attempt.run = std::move(run);
      result = std::move(again);
      return;
    }
  }
  doubt(
      result, FindingKind::allowance,
      tr("on this machine the problem's own accepted solution is near that limit too, or past it"));
}

/// A crash that a runner repeats and a fresh process never shows is the runner's own.
std::optional<std::string> Examiner::fault_of_displaced(const Attempt& attempt) {
  for (execute::Run other : attempt.run.displaced) {
    other.outcome.usage = {};
    try {
      const Result seen = grade(attempt, other);
      if (seen.verdict == Verdict::wrong_answer) return tr("a wrong answer ({})", seen.detail);
      if (seen.verdict == Verdict::runtime_error && attempt.run.varies)
        return tr("a crash ({})", seen.detail);
    } catch (const TaskError&) {
      return tr("an output that the checker cannot read");
    }
  }
  return std::nullopt;
}

void Examiner::follow_displaced(Attempt& attempt, Result& result, std::string_view where) {
  if (result.failed() || attempt.run.displaced.empty()) return;
  make_certain(attempt);
  const std::optional<std::string> seen = fault_of_displaced(attempt);
  if (!seen) return;
  const bool varies = attempt.run.varies;
  const execute::Timer timer(machine());
  int retries = 0;
  for (; !result.failed() && (retries < least_retries || (varies && retries < most_retries &&
                                                          timer.seconds() < retries_seconds));
       ++retries) {
    attempt.run = run_solution(attempt);
    result = grade(attempt, attempt.run);
  }
  if (result.failed()) return;
  result.warnings.push_back(
      {FindingKind::unconfirmed,
       tr("one run in {} gave {}, which {} plain runs did not repeat", where, *seen, retries)});
}

Result Examiner::conclude(const Case& test, Attempt attempt, Result result) {
  const Cancel cancel = attempt.request.cancel;
  // A guess that the reference left unanswered is doubted anyway, and may hang it again.
  if (result.failed() && !result.is_stalled && (attempt.answer.text || !jury_.is_guess(test.input)))
    allow_for_machine(attempt, result);
  // A reference that gave two answers is at fault whichever of them the solution matches.
  const bool is_split = attempt.answer.is_doubtful && attempt.answer.other_text && !task().checker;
  if (is_split && !result.failed()) {
    attempt.answer.text.swap(attempt.answer.other_text);
    result.verdict = Verdict::wrong_answer;
  }
  result = with_outputs(std::move(attempt), std::move(result));
  doubt_by_task(task(), result);
  if (result.doubted) result.dispute.reset();
  guesses_.require_witnesses(test.input, result, cancel);
  question_reference(test.input, result, cancel);
  return result;
}

Result Examiner::with_outputs(Attempt attempt, Result result) {
  result.exchange = attempt.run.exchange;
  const bool is_interactors_word =
      result.exchange && (!task().checker || result.exchange->close != process::Close::agreed);
  result.rests_on_reference = attempt.answer.is_doubtful && !is_interactors_word;
  if (result.verdict == Verdict::wrong_answer && result.rests_on_reference) {
    result.dispute = inspector_.evident_fault(attempt.answer);
  }
  if (!is_interactors_word) result.expected = std::move(attempt.answer.text);
  result.actual = result.exchange ? result.exchange->transcript.words_of(process::Side::solution)
                                  : std::move(attempt.run.output);
  result.errors = std::move(attempt.run.outcome.errors);
  result.provisional = attempt.run.provisional;
  return result;
}

}  // namespace upsolve::judge
