#include "judge/stage_run.hpp"

#include <algorithm>
#include <utility>

#include "base/translate.hpp"

namespace upsolve::judge {
namespace {

/// A random stage that has made no valid input in this many tries gets no more turns.
constexpr std::uint64_t barren_tries = 12;
constexpr double preparing_share = 0.2;
/// A stage has run dry when under one input in this many is new.
constexpr std::uint64_t numbers_per_new_input = 50;
/// Two random inputs that are longer are hardly ever the same.
constexpr std::size_t longest_shared_input = 24;

}  // namespace

StageCounts& StageCounts::operator+=(const StageCounts& more) {
  tried += more.tried;
  declined += more.declined;
  skipped += more.skipped;
  repeated += more.repeated;
  return *this;
}

StageRun::StageRun(const StagePlan& plan, std::unique_ptr<CaseSource> source,
                   const Options& options, const Budget& budget, CaseCosts& costs)
    : plan_(plan),
      source_(std::move(source)),
      options_(options),
      budget_(budget),
      samples_(plan.sampled.cases),
      thrift_(costs) {}

std::uint64_t StageRun::charged() const {
  return counts_.tried + counts_.declined + uncounted_ + (is_guided() ? 0 : counts_.skipped);
}

double StageRun::seconds_per_round() const {
  const std::uint64_t jobs = std::min(options_.jobs, plan_.most_jobs);
  return seconds_ * static_cast<double>(jobs) / static_cast<double>(std::max(charged(), jobs));
}

bool StageRun::is_spent() const {
  if (was_cut_ && (!has_made_any_ || plan_.kind == StageKind::exhaustive)) return true;
  return has_run_dry_ || (plan_.kind == StageKind::random && counts_.skipped >= barren_tries &&
                          counts_.skipped == counts_.numbers());
}

std::uint64_t StageRun::stride() const { return is_given() || is_guided() ? 1 : options_.shards; }

std::uint64_t StageRun::own_number_from(std::uint64_t number) const {
  return number + (options_.shard + stride() - (offset_ + number) % stride()) % stride();
}

bool StageRun::is_another_shards(const Case& test, std::uint64_t hash) const {
  return plan_.divides_short_inputs && test.input.size() <= longest_shared_input &&
         hash % options_.shards != options_.shard;
}

Batch StageRun::next_batch(std::uint64_t cases, std::uint64_t end) {
  const std::uint64_t first = own_number_from(next_);
  cases = std::min(cases, plan_.batch);
  // An enumeration is only worth extending as fast as it is used.
  if (plan_.kind == StageKind::exhaustive) cases = std::min(cases, plan_.opening.cases + next_);
  end = reserve(std::min(end, first + cases * stride()));
  const std::uint64_t least = budget_.is_spent() ? 1 : plan_.least;
  return {.first = first,
          .steps = first < end ? (end - first - 1) / stride() + 1 : 0,
          .stride = stride(),
          .at_least = next_ == 0 && !is_guided() ? least : 0,
          .jobs = std::min(options_.jobs, plan_.most_jobs)};
}

Batch StageRun::batch_again(std::uint64_t cases) const {
  return {.steps = cases,
          .at_least = budget_.is_spent() || is_guided() ? 1 : plan_.least,
          .jobs = std::min(options_.jobs, plan_.most_jobs)};
}

void StageRun::prepare(Jury& jury) {
  const Cancel never;
  try {
    source_->prepare(jury, budget_.deadline(preparing_share, never));
  } catch (const Cancelled&) {
    return;
  }
}

std::uint64_t StageRun::reserve(std::uint64_t count) {
  const Cancel never;
  try {
    return source_->reserve(count, budget_.deadline(plan_.making_share, never));
  } catch (const Cancelled&) {
    was_cut_ = !process::interrupted();
    return next_;
  }
}

std::optional<Case> StageRun::make(std::uint64_t number, Jury& jury, const Cancel& cancel) {
  if (is_given()) return source_->next(number, jury, cancel);
  if (was_cut_ && !has_made_any_) return std::nullopt;
  const double share = has_made_any_ ? plan_.making_share : plan_.first_making_share;
  try {
    std::optional<Case> test = source_->next(number, jury, budget_.deadline(share, cancel));
    if (test && !has_made_any_) has_made_any_ = true;
    if (test && test->input.size() > longest_routine_input) is_light_ = false;
    return test;
  } catch (const Cancelled&) {
    if (process::is_cancelled(cancel)) throw;
    was_cut_ = true;
    if (!budget_.is_spent()) stalled_on_ = number;
    return std::nullopt;
  }
}

std::optional<Case> StageRun::make_again(const Sample& sample, Jury& jury, const Cancel& cancel) {
  return sample.test ? sample.test : make(sample.number, jury, cancel);
}

void StageRun::advance(std::uint64_t next, const StageCounts& counts, double seconds) {
  next_ = next;
  seconds_ += seconds;
  if (is_counting_) {
    counts_ += counts;
  } else {
    uncounted_ += counts.numbers();
  }
  if (plan_.kind < StageKind::random) return;
  on_trial_ += counts;
  const std::uint64_t owners = plan_.divides_short_inputs ? options_.shards : 1;
  if (on_trial_.numbers() < plan_.trial * owners) return;
  const StageCounts trial = std::exchange(on_trial_, {});
  const std::uint64_t fresh = trial.numbers() - trial.repeated - (is_guided() ? trial.skipped : 0);
  has_run_dry_ = fresh * owners * numbers_per_new_input < trial.numbers();
}

void StageRun::rewind() {
  next_ = 0;
  counts_ = on_trial_ = {};
  has_run_dry_ = false;
}

std::string StageRun::why_cut() const {
  const std::optional<std::uint64_t> number =
      stalled_on_ == endless ? std::nullopt : std::optional(stalled_on_.load());
  return tr("{} took longer than the budget allows",
            source_->describe_making(number).value_or(
                tr("making an input of the {} stage", name_of(plan_.stage))));
}

std::string StageRun::why_empty() const { return was_cut_ ? why_cut() : source_->refusal(); }

void StageRun::describe(Report& report, bool is_gapless) const {
  report.coverage.declined += counts_.declined;
  report.coverage.repeated += counts_.repeated;
  if (!is_guided()) explain_gaps(report);
  source_->describe(report);
  if (counts_.tried == 0) return;
  const bool has_failed = report.failure && report.failure->stage == plan_.stage;
  report.stages.push_back(
      {plan_.stage, counts_.tried, is_gapless && !has_failed ? source_->covered(next_) : ""});
}

void StageRun::explain_gaps(Report& report) const {
  const bool is_empty = counts_.tried + counts_.repeated == 0;
  if (counts_.skipped > 0 && !was_cut_ && (is_empty || is_given())) {
    report.notes.push_back(tr("{} {} inputs were left out: {}", counts_.skipped,
                              name_of(plan_.stage), source_->refusal()));
  }
  const bool is_starved = was_cut_ && counts_.numbers() - counts_.skipped < plan_.least;
  if ((is_starved || stalled_on_ != endless) && !report.failure) {
    report.warnings.push_back({{FindingKind::few_cases, why_cut()}});
  }
  if (counts_.declined > 0 && counts_.tried == 0 && !is_given() && !report.failure) {
    report.notes.push_back(tr("every input of the {} stage was declined", name_of(plan_.stage)));
  }
}

}  // namespace upsolve::judge
