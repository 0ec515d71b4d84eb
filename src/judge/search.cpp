#include "judge/search.hpp"

#include <algorithm>

#include "judge/empty_search.hpp"
#include "judge/seat.hpp"
#include "judge/survey.hpp"

namespace upsolve::judge {
namespace {

/// Of the budget, for running a problem's few inputs again, each in a process of its own.
constexpr double remeasuring_share = 0.1;
/// An opening has this many cases even past its share.
constexpr std::uint64_t least_opening_cases = 2;
/// The stages' weights are about percent.
constexpr double whole_weight = 100;

std::unique_ptr<Guide> guide_for(const SourceContext& context) {
  const Options& options = context.options;
  const bool searches = (context.task.problem || context.task.generator) &&
                        options.cases.value_or(endless) >= least_traced_cases;
  return searches && options.learns ? std::make_unique<Guide>(context.programs) : nullptr;
}

}  // namespace

Search::Search(Pool& pool, SourceContext context, const Observers& observers)
    : pool_(pool),
      programs_(context.programs),
      options_(context.options),
      observers_(observers),
      budget_(options_, programs_.machine()),
      tally_(context.task),
      guide_(guide_for(context)),
      turns_(pool, tally_, guide_.get(), options_, budget_, observers),
      sweep_(pool, options_, budget_, tally_, observers),
      load_(programs_, budget_) {
  context.guide = guide_.get();
  context.costs = &costs_;
  for (const StagePlan& plan : stage_plans()) {
    const bool has_lessons = plan.stage == Stage::saved && options_.seat != nullptr;
    if (options_.cases == 0 && plan.stage != Stage::tests && !has_lessons) continue;
    auto source = options_.seat != nullptr ? class_source(context, plan)
                                           : plan.make_source(context, plan.stage);
    if (source) stages_.emplace_back(plan, std::move(source), options_, budget_, costs_);
  }
}

bool Search::is_exhausted() const {
  return std::ranges::any_of(
      stages_, [](const StageRun& stage) { return stage.source().is_whole(stage.next()); });
}

bool Search::can_learn() const { return guide_ && !turns_.is_over() && !turns_.is_holding(); }

bool Search::may_go(const StageRun& stage) const {
  // The first maximal cases are measured, even if they were tried before.
  if (is_exhausted()) return stage.plan().stage == Stage::max && stage.next() == 0;
  return stage.is_guided() ? can_learn() && guide_->has_awaited_builds() : !stage.is_given();
}

std::optional<Failure> Search::run() {
  if (stages_.empty()) return std::nullopt;
  run_stages();
  while (turns_.has_unsound_passes()) {
    turns_.forget_passes();
    tally_.forget_passes();
    for (StageRun& stage : stages_) stage.rewind();
    run_stages();
  }
  if (!turns_.is_over()) listen_on_given_tests(pool_.examiner(), stages_.front());
  std::optional<Failure> failure = turns_.take_failure();
  if (!turns_.is_over()) require_some_input(programs_, stages_, turns_.is_holding());
  if (failure && options_.seat != nullptr) options_.seat->found = failure->input;
  return failure;
}

void Search::run_stages() {
  budget_.excuse([&] {
    for (StageRun& stage : stages_) {
      if (stage.is_given()) turns_.take_given(stage);
    }
    for (StageRun& stage : stages_) {
      if (!turns_.is_over() && !stage.is_guided()) stage.prepare(pool_.examiner().jury());
    }
  });
  if (options_.cases || stages_.back().is_given()) {
    run_counted();
  } else {
    run_budgeted();
  }
}

void Search::run_counted() {
  std::map<Stage, std::uint64_t> counts = divide_cases(programs_.task(), options_);
  std::uint64_t left = own_share(options_, 0, options_.cases.value_or(0));
  std::uint64_t offset = 0;
  for (StageRun& stage : stages_) {
    if (stage.is_guided()) start_tracing();
    if (turns_.is_over() || !may_go(stage)) continue;
    if (stage.plan().stage == Stage::large && can_learn()) guide_->start_builds();
    TurnEnd end;
    std::uint64_t cases = counts[stage.plan().stage];
    if (stage.plan().kind == StageKind::exhaustive) {
      end.number = stage.reserve(cases);
      counts[Stage::small] += std::exchange(cases, end.number) - end.number;
    }
    stage.set_offset(offset);
    end.cases = own_share(options_, std::exchange(offset, offset + cases), cases);
    end.share = cap_for(stage, cases);
    turns_.take(stage, end);
    if (options_.shards > 1) turns_.pass_over(stage.source().listed());
    left -= stage.charged();
  }
  share_out_what_is_left(left);
  look_over_passes();
}

std::optional<double> Search::cap_for(const StageRun& stage, std::uint64_t cases) const {
  if (!options_.caps_cases) return std::nullopt;
  const auto all = static_cast<double>(std::max<std::uint64_t>(options_.cases.value_or(0), 1));
  return std::max(stage.plan().weight / whole_weight, static_cast<double>(cases) / all);
}

/// A heavy stage would take far too long over them.
void Search::share_out_what_is_left(std::uint64_t cases) {
  for (StageRun& stage : stages_) {
    if (stage.plan().kind < StageKind::random || !stage.is_light() || !may_go(stage)) continue;
    const std::uint64_t before = stage.charged();
    if (cases > 0) turns_.take(stage, {.cases = cases, .share = cap_for(stage, 0)});
    cases -= stage.charged() - before;
  }
}

void Search::run_budgeted() {
  programs_.patience().save_time();
  budget_.excuse([&] { ready_runners(); });
  Rota rota(stages_, budget_);
  run_openings(rota);
  run_turns(rota, share_before_sweep);
  run_owed_cases();
  look_over_passes();
  run_turns(rota, 1);
  measure_every_input();
  if (!turns_.is_over()) load_.look();
}

void Search::ready_runners() {
  if (turns_.is_over()) return;
  static_cast<void>(pool_.run({.steps = options_.jobs, .jobs = options_.jobs},
                              [](Examiner& examiner, auto /*number*/, const auto& /*cancel*/) {
                                examiner.get_ready();
                                return std::nullopt;
                              }));
}

/// Where even small cases are slow, one heavy case could take all the time, so those wait.
void Search::run_openings(const Rota& rota) {
  for (StageRun& stage : stages_) {
    // By then the quick cases have passed, and their failures were not kept waiting.
    if (stage.plan().stage == Stage::large && can_learn()) guide_->start_builds();
    if (stage.is_guided() || !may_go(stage)) continue;
    const Turn& turn = stage.plan().opening;
    if (stage.is_heavy() && rota.likely_round(stage) > budget_.seconds_in(turn.share)) continue;
    take_timed_turn(stage, turn.cases, std::min(turn.share, opening_share - budget_.spent_share()));
  }
}

/// Nothing tells beforehand that one heavy case will take most of the budget. Afterwards it counts
/// as if it had come last, so that the other stages keep their time.
void Search::take_timed_turn(StageRun& stage, std::uint64_t cases, double share) {
  const double before = stage.seconds();
  turns_.take(stage, {.cases = cases, .share = share, .most_past_share = least_opening_cases});
  if (!stage.is_heavy()) return;
  budget_.refund(stage.seconds() - before - budget_.seconds_in(longest_charged_share));
}

void Search::run_owed_cases() {
  for (StageRun& stage : stages_) {
    const bool is_measured = is_exhausted() && stage.plan().stage == Stage::max;
    if (stage.next() >= stage.plan().owed || (!is_measured && !may_go(stage))) continue;
    turns_.take(stage,
                {.number = stage.plan().owed,
                 .share = share_with_overtime - budget_.spent_share() - budget_.refunded_share(),
                 .most_past_share = 1});
  }
}

void Search::run_turns(Rota& rota, double end_share) {
  const auto take_turn = [&](StageRun& stage, double share) {
    take_timed_turn(stage, endless, std::min(share, end_share - budget_.spent_share()));
  };
  while (!turns_.is_over() && !is_exhausted() && budget_.spent_share() < end_share) {
    if (can_learn() && (guide_->are_builds_done() || budget_.spent_share() > share_before_tracing))
      start_tracing();
    load_.look();
    if (rota.give_turn([&](const StageRun& stage) { return may_go(stage); }, take_turn)) continue;
    if (!can_learn() || guide_->has_awaited_builds()) return;
    start_tracing();
  }
}

void Search::start_tracing() {
  if (!can_learn() || guide_->has_awaited_builds()) return;
  observers_.publish(event::Began{Activity::building_traced});
  budget_.excuse([&] {
    guide_->await_builds();
    for (StageRun& stage : stages_) {
      if (stage.is_guided()) stage.prepare(pool_.examiner().jury());
    }
  });
  Survey(pool_, *guide_, stages_, budget_).trace_short_samples();
}

void Search::look_over_passes() {
  if (options_.sweeps && !turns_.is_over() && !turns_.is_holding())
    turns_.accept(sweep_.run(stages_));
  start_tracing();
  if (can_learn()) Survey(pool_, *guide_, stages_, budget_).seek_unreached_lines();
}

/// "Every valid input" is a strong claim, and a search that can make it has time to spare.
void Search::measure_every_input() {
  for (StageRun& stage : stages_) {
    if (turns_.is_over() || turns_.is_holding() || !stage.source().is_whole(stage.next())) continue;
    if (!programs_.solution().trust().holds()) return;
    Batch batch = stage.batch_again(stage.next());
    batch.seconds = budget_.seconds_in(std::min(remeasuring_share, 1 - budget_.spent_share()));
    batch.at_least = 0;
    const auto visit = [&](Examiner& examiner, auto number,
                           const auto& cancel) -> std::optional<Failure> {
      std::optional<Case> test = stage.make(number, examiner.jury(), cancel);
      if (!test) return std::nullopt;
      test->measured = true;
      Result result = examiner.examine(*test, cancel);
      tally_.record_again(*test, result);
      if (!result.failed()) return std::nullopt;
      return failure_of(std::move(*test), std::move(result), stage.plan().stage);
    };
    turns_.accept(pool_.run(batch, visit));
  }
}

void Search::describe(Report& report) const {
  report.coverage = tally_.coverage();
  report.coverage.is_whole = is_exhausted();
  std::ranges::copy(tally_.warnings(), std::back_inserter(report.warnings));
  const bool is_gapless = options_.shards == 1 && !process::interrupted() && !turns_.is_holding();
  for (const StageRun& stage : stages_) stage.describe(report, is_gapless);
  // Answers that are all alike cast no doubt on a search that found a failure, or tried everything.
  if (report.failure || is_exhausted()) {
    std::erase_if(report.warnings,
                  [](const Warning& one) { return one.finding.kind == FindingKind::same_answers; });
  }
  sweep_.describe(report);
  if (guide_) guide_->describe(report);
  load_.describe(report);
  std::ranges::copy(turns_.notes(), std::back_inserter(report.notes));
}

}  // namespace upsolve::judge
