#include "judge/reference.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"

namespace upsolve::judge {

using execute::Certainty;

/// What Python, Java and Node exit with after an uncaught exception.
constexpr int exception_exit_code = 1;

Reference::Reference(Programs& programs)
    : participant_(programs.reference()),
      patience_(programs.patience()),
      record_(programs.reference_record()),
      rules_(programs.task().comparison),
      decline_(programs.task().decline) {
  if (record_.book() == nullptr) {
    executor_ = participant_.executor();
    return;
  }
  auto remembering = std::make_unique<RememberingExecutor>(participant_, *record_.book());
  remembering_ = remembering.get();
  executor_ = std::move(remembering);
}

void Reference::expect(std::vector<std::string_view> inputs) {
  if (patience_.has_doubts())
    std::erase_if(inputs, [&](std::string_view input) { return patience_.doubts(weigh(input)); });
  if (remembering_ == nullptr) return executor_->expect(inputs);
  if (inputs.empty()) return;
  if (const std::optional<double> seconds = patience_.seconds_on({}, Effort::routine))
    remembering_->run_ahead(inputs, *seconds);
}

Answer Reference::answer(std::string_view input, Effort effort, const Cancel& cancel) {
  const Weight weight = weigh(input);
  const std::optional<double> seconds = patience_.seconds_on(weight, effort);
  if (!seconds) return {};
  // A time-out would cost a warm runner its life, and then be repeated fresh.
  const bool is_likely_quick =
      effort == Effort::routine || (effort == Effort::large && patience_.should_be_easy(weight));
  const bool may_run_warm = is_likely_quick && !patience_.is_hopeless(weight);
  return ask({input, may_run_warm ? Certainty::provisional : Certainty::certain, *seconds, cancel},
             effort);
}

Answer Reference::answer_beside_solution(std::string_view input, Effort effort, double waited,
                                         double solution_seconds, const Cancel& cancel) {
  const std::optional<double> seconds =
      patience_.seconds_beside_solution(weigh(input), effort, waited, solution_seconds);
  if (!seconds) return {};
  execute::Run run = executor_->run({input, Certainty::certain, *seconds, cancel});
  const double taken = run.outcome.usage.seconds;
  Answer answer = read_answer(input, effort, std::move(run));
  patience_.record_second_try(effort, answer.text ? std::optional(taken) : std::nullopt);
  if (answer.text) record_.forget_time_out(input);
  return answer;
}

Answer Reference::answer_again(std::string_view input, Certainty certainty, const Cancel& cancel) {
  execute::RunRequest request = thorough_request(input, cancel);
  request.certainty = certainty;
  if (remembering_ != nullptr) remembering_->repeat_next();
  return ask(request, Effort::thorough);
}

Answer Reference::confirm(std::string_view input, Answer earlier, const Cancel& cancel) {
  if (!earlier.provisional) return earlier;
  return read_answer(
      input, Effort::thorough,
      executor_->confirm(thorough_request(input, cancel), std::move(*earlier.provisional)));
}

execute::RunRequest Reference::thorough_request(std::string_view input, const Cancel& cancel) {
  return {input, Certainty::certain, *patience_.seconds_on({}, Effort::thorough), cancel};
}

Answer Reference::ask(const execute::RunRequest& request, Effort effort) {
  execute::Run run = executor_->run(request);
  const bool declines = decline_.is_said_by(run.outcome) && run.outcome.code != exception_exit_code;
  if (!run.outcome.succeeded() && !declines) run = executor_->confirm(request, std::move(run));
  return read_answer(request.input, effort, std::move(run));
}

/// An exception is a fault of its own, whatever code it ends with. A failed assertion is meant.
bool Reference::declines_by_ending(const process::Outcome& outcome,
                                   const language::Trace& trace) const {
  if (!decline_.is_said_by(outcome)) return false;
  return outcome.code != exception_exit_code || trace.findings.empty() ||
         contains(trace.findings.front().message, "AssertionError");
}

/// A brute force may run out of time, or of memory or stack once it has shown that it works.
bool Reference::is_beyond_it(const process::Outcome& outcome, const language::Trace& trace) const {
  if (outcome.ending == process::Ending::out_of_time) return true;
  if (outcome.succeeded() && !trace.died_in_thread) return false;
  const bool is_exhausted =
      outcome.ending == process::Ending::out_of_memory || trace.out_of_memory ||
      (!trace.findings.empty() && trace.findings.front().kind == FindingKind::stack_depth);
  return is_exhausted && patience_.has_answered();
}

Answer Reference::read_answer(std::string_view input, Effort effort, execute::Run run) {
  const process::Outcome& outcome = run.outcome;
  const language::Trace trace =
      outcome.errors.empty() ? language::Trace() : participant_.trace(outcome.errors);
  if (declines_by_ending(outcome, trace) ||
      (outcome.succeeded() && decline_.is_said_in(run.output))) {
    record_.note_declined(input);
    return {.is_declined = true};
  }
  const bool is_beyond = is_beyond_it(outcome, trace);
  if (!is_beyond && !outcome.succeeded()) participant_.blame(outcome, std::string(input));
  if (!is_beyond && !run.provisional) patience_.note_certain_run(outcome.usage.seconds);
  patience_.record(weigh(input), effort, outcome.usage.seconds, !is_beyond);
  if (outcome.ending == process::Ending::out_of_time) {
    record_.note_time_out(input);
    return {.waited = outcome.usage.seconds};
  }
  if (is_beyond) return {};
  Answer answer{.is_doubtful = true};
  if (run.provisional) answer.provisional = run;
  if (trace.died_in_thread) {
    answer.thread_death = trace.findings.empty()
                              ? Finding{FindingKind::exception, tr("an exception")}
                              : trace.findings.front();
  }
  answer.text = text_of(std::move(run.output));
  for (execute::Run& other : run.displaced) {
    if (!run.varies || !other.outcome.succeeded()) continue;
    std::string text = text_of(std::move(other.output));
    if (first_difference(*answer.text, text, rules_)) answer.other_text = std::move(text);
  }
  record_.note_answer(input, *answer.text);
  return answer;
}

std::string Reference::text_of(std::string output) const {
  return rules_.exact ? std::move(output) : decode_text(std::move(output));
}

}  // namespace upsolve::judge
