#include "execute/trusting.hpp"

#include <algorithm>
#include <vector>

#include "base/translate.hpp"

namespace upsolve::execute {
namespace {

constexpr Phrase differs_reason = Phrase("it behaves differently in a warm runner");

/// A run that takes longer gains nothing from a warm start, so it is left to a fresh process.
double warm_limit(const RunRequest& request) { return std::min(request.seconds, 1.0) / 2; }

/// What a failed run printed is never judged, but its exit code may be a checker's answer.
bool did_the_same(const Run& left, const Run& right) {
  if (left.outcome.ending != process::Ending::exited ||
      right.outcome.ending != process::Ending::exited) {
    return !left.outcome.succeeded() && !right.outcome.succeeded();
  }
  return left.outcome.code == right.outcome.code &&
         (left.outcome.code != 0 || left.output == right.output);
}

}  // namespace

Run TrustingExecutor::run(const RunRequest& request) {
  if (request.certainty == Certainty::certain || request.input.size() > longest_warm_input ||
      !trust_.holds()) {
    return fresh_->run(request);
  }
  const Timer warm_timer(machine_);
  Run run;
  try {
    run = run_warm(request);
  } catch (const RunnerLost& lost) {
    return replace_lost(request, lost);
  }
  if (!trust_.is_audit_due_after(warm_timer.seconds())) return run;
  const Timer timer(machine_);
  run = compare_with_fresh(request, std::move(run), Occasion::audit);
  trust_.note_audit(timer.seconds());
  return run;
}

void TrustingExecutor::get_ready(const Cancel& cancel) {
  try {
    if (trust_.holds()) warm_->get_ready(cancel);
  } catch (const RunnerLost&) {
    return;  // the first run meets the same fault, and counts it
  }
}

void TrustingExecutor::expect(std::span<const std::string_view> inputs) {
  if (!trust_.holds()) return;
  std::vector<std::string_view> warm(inputs.begin(), inputs.end());
  std::erase_if(warm, [](std::string_view input) { return input.size() > longest_warm_input; });
  warm_->expect(warm);
}

Run TrustingExecutor::confirm(const RunRequest& request, Run earlier) {
  if (!earlier.provisional) return earlier;
  return compare_with_fresh(request, std::move(earlier), Occasion::suspicion);
}

Run TrustingExecutor::compare_with_fresh(const RunRequest& request, Run warm, Occasion occasion) {
  Run fresh = fresh_->run(request);
  // A process of its own has its start to pay for, so a time-out there is no difference.
  if (did_the_same(warm, fresh) || fresh.outcome.ending == process::Ending::out_of_time)
    return fresh;
  // A program that draws random numbers differs from itself, which is not its runner's fault.
  std::optional<Run> again = repeat_warm(request);
  fresh.varies = again && !did_the_same(warm, *again);
  if (fresh.varies) {
    if (!did_the_same(*again, fresh)) fresh.displaced.push_back(std::move(*again));
  } else if (occasion == Occasion::audit && warm.outcome.succeeded()) {
    trust_.withdraw(differs_reason.text());
  } else {
    trust_.note_fault(differs_reason.text());
  }
  fresh.displaced.push_back(std::move(warm));
  return fresh;
}

std::optional<Run> TrustingExecutor::repeat_warm(const RunRequest& request) {
  try {
    return run_warm(request);
  } catch (const RunnerLost&) {
    return std::nullopt;
  }
}

Run TrustingExecutor::run_warm(RunRequest request) {
  request.seconds = warm_limit(request);
  Run run = warm_->run(request);
  has_run_warm_ = true;
  return run;
}

Run TrustingExecutor::replace_lost(const RunRequest& request, const RunnerLost& lost) {
  Run run = fresh_->run(request);
  if (run.outcome.ending != process::Ending::exited) return run;
  if (!lost.timed_out()) {
    trust_.note_fault(
        tr("it does something that a warm runner cannot, such as leave a thread behind"));
  } else if (!has_run_warm_ || run.outcome.usage.seconds < warm_limit(request) / 4) {
    trust_.note_fault(tr("it is too slow to gain from a warm runner, or hangs in one"));
  }
  return run;
}

}  // namespace upsolve::execute
