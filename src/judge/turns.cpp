#include "judge/turns.hpp"

#include <utility>

#include "base/hash.hpp"
#include "judge/dealer.hpp"

namespace upsolve::judge {
namespace {

/// What the quickest programs reach.
constexpr double most_cases_a_second_and_job = 25'000;

std::uint64_t expected_inputs(const Options& options) {
  return options.cases.value_or(
      static_cast<std::uint64_t>(options.budget * options.jobs * most_cases_a_second_and_job));
}

}  // namespace

Turns::Turns(Pool& pool, Tally& tally, Guide* guide, const Options& options, const Budget& budget,
             const Observers& observers)
    : pool_(pool),
      programs_(pool.examiner().programs()),
      guide_(guide),
      budget_(budget),
      observers_(observers),
      table_(tally, guide, observers, options.explain != nullptr),
      seen_(expected_inputs(options)) {}

bool Turns::is_over() const {
  return failure_ || process::interrupted() ||
         programs_.discredited_runners() != discredited_runners_;
}

bool Turns::has_unsound_passes() const {
  return is_over() && !failure_ && !is_holding() && !process::interrupted();
}

void Turns::take(StageRun& stage, const TurnEnd& end) {
  if (is_over() || stage.is_spent()) return;
  observers_.publish(event::TurnBegan{stage.plan().stage});
  const execute::Timer timer(programs_.machine());
  const std::uint64_t goal = stage.charged() + end.cases;
  const bool was_holding = is_holding();
  if (was_holding) stage.stop_counting();
  while (!is_over() && !stage.is_spent() && stage.charged() < goal && was_holding == is_holding()) {
    Batch batch = stage.next_batch(goal - stage.charged(), end.number);
    if (end.share) batch.seconds = budget_.seconds_in(*end.share) - timer.seconds();
    batch.at_least = std::min(batch.at_least, end.most_past_share);
    if (batch.steps == 0 || (batch.at_least == 0 && batch.seconds && *batch.seconds <= 0)) return;
    accept(Dealer(pool_, stage, batch, seen_, table_).run());
    if (guide_ != nullptr) guide_->start_generation();
    if (stage.next() < batch.number_of(batch.steps)) return;
  }
}

void Turns::take_given(StageRun& stage) {
  try {
    take(stage, {});
  } catch (const TaskError& error) {
    if (!table_.failed_test()) throw;
    // A test that has failed stands, whatever went wrong on another.
    notes_.emplace_back(error.what());
  }
  if (table_.failed_test()) accept(std::exchange(table_.failed_test(), {})->second);
}

void Turns::accept(std::optional<Failure> failure) {
  const bool rests_on_silence = failure && failure->result.verdict == Verdict::wrong_answer &&
                                failure->result.rests_on_reference &&
                                !programs_.reference_record().has_printed();
  if (rests_on_silence) table_.held() = std::exchange(failure, {});
  failure_ = std::move(failure);
}

void Turns::pass_over(std::span<const std::string> inputs) {
  for (const std::string& input : inputs) seen_.insert(hash_bytes(input));
}

void Turns::forget_passes() {
  discredited_runners_ = programs_.discredited_runners();
  seen_.clear();
}

std::optional<Failure> Turns::take_failure() {
  if (is_holding() && !programs_.reference_record().silent_on()) failure_ = table_.held();
  return failure_;
}

}  // namespace upsolve::judge
