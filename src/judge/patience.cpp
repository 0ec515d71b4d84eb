#include "judge/patience.hpp"

#include <algorithm>
#include <utility>

namespace upsolve::judge {
namespace {

// How long a run may take, besides its start.
constexpr double routine_seconds = 0.5;
constexpr double large_seconds = 2;
constexpr double thorough_seconds = 10;
/// If a guess was wrong, the reference is quick there, so a retry need not wait long.
constexpr double retry_seconds = 0.25;
/// Once it has hung on an input that should be easy, the next such hang is cut this short.
constexpr double easy_seconds = 0.06;
/// Until one run has ended, the start's cost is unknown. One run gets long enough for any start.
constexpr double first_seconds = 1.5;
constexpr double slowest_start_seconds = 4;
/// A start takes up to this many times the fastest run.
constexpr double start_spread = 4;
/// What a JVM takes to start, which a warm run does not show.
constexpr double runtime_start_seconds = 0.15;
/// A run this much longer than a start was still quick.
constexpr double quick_seconds = 0.03;

/// Retries that fail become this many times rarer each time.
constexpr std::uint64_t retry_backoff = 4;
/// Once runs without an answer have taken this much, and this share of the time, even retries that
/// succeed become rarer, at half that rate.
constexpr double free_lost_seconds = 4;
constexpr double lost_share = 0.25;
/// Slow answers to routine cases may take this share of the time.
constexpr double costly_share = 1.0 / 3;
/// Inputs a little lighter than a slow one are likely to be slow too.
constexpr Weight costly_margin{0.8, 1.0 / 8};
/// Even in linear time, an input is hopeless if it would take this many times the patience.
constexpr double hopeless_factor = 3;
/// A reference keeps pace with the solution while it takes at most this many times as long.
constexpr double pace_factor = 4;
/// Inputs like one that needed a second try get this many times what that took.
constexpr double earned_factor = 1.5;
/// A reference that is slow in a product of numbers soon has so many.
constexpr int most_false_excuses = 3;

bool is_within_any(const Weight& weight, const std::vector<Weight>& frontier) {
  return std::ranges::any_of(frontier, [&](const Weight& edge) { return edge.at_least(weight); });
}

void keep_heaviest(std::vector<Weight>& frontier, const Weight& weight) {
  if (is_within_any(weight, frontier)) return;
  std::erase_if(frontier, [&](const Weight& edge) { return weight.at_least(edge); });
  frontier.push_back(weight);
}

Weight a_little_lighter(Weight weight) {
  weight.length *= costly_margin.length;
  weight.magnitude *= costly_margin.magnitude;
  for (double& part : weight.parts) part *= costly_margin.magnitude;
  return weight;
}

}  // namespace

bool ReferencePatience::reaches_any(const Weight& weight,
                                    const std::vector<Weight>& frontier) const {
  return std::ranges::any_of(frontier,
                             [&](const Weight& edge) { return slow_parts_.reaches(weight, edge); });
}

void ReferencePatience::drop_reached(std::vector<Weight>& frontier, const Weight& weight) const {
  std::erase_if(frontier, [&](const Weight& edge) { return slow_parts_.reaches(weight, edge); });
}

void ReferencePatience::keep_lightest(std::vector<Weight>& frontier, const Weight& weight) const {
  if (reaches_any(weight, frontier)) return;
  std::erase_if(frontier, [&](const Weight& edge) { return slow_parts_.reaches(edge, weight); });
  frontier.push_back(weight);
}

double ReferencePatience::usual_seconds(Effort effort) const {
  if (time_limit_) return *time_limit_;
  if (effort == Effort::thorough) return start_seconds() + thorough_seconds;
  if (!fastest_) return first_seconds;
  const double usual = effort == Effort::routine ? routine_seconds : large_seconds;
  const auto earned = earned_seconds_.find(effort);
  return std::max(start_seconds() + usual, earned == earned_seconds_.end() ? 0 : earned->second);
}

double ReferencePatience::start_seconds() const {
  const double process_start =
      std::min(fastest_certain_.value_or(runtime_start_seconds), runtime_start_seconds);
  return start_spread * std::max(fastest_.value_or(0), process_start);
}

void ReferencePatience::note_certain_run(double seconds) {
  const std::lock_guard lock(mutex_);
  fastest_certain_ = std::min(fastest_certain_.value_or(seconds), seconds);
}

bool ReferencePatience::has_lost_too_much() const {
  return lost_seconds_ > free_lost_seconds + timer_.seconds() * lost_share;
}

std::optional<double> ReferencePatience::seconds_on(const Weight& weight, Effort effort) {
  const std::lock_guard lock(mutex_);
  std::optional<double> seconds = usual_seconds(effort);
  if (effort == Effort::thorough) return seconds;
  if (reaches_any(weight, hopeless_)) {
    seconds = seconds_to_retry(effort);
  } else if (effort == Effort::routine && costly_seconds_ > timer_.seconds() * costly_share &&
             reaches_any(weight, costly_)) {
    return std::nullopt;
  } else if (is_excused(weight)) {
    seconds = std::min(*seconds, start_seconds() + retry_seconds);
  }
  const bool would_be_a_hang = has_hung_ && !time_limit_ && is_within_any(weight, quick_);
  return seconds && would_be_a_hang ? start_seconds() + easy_seconds : seconds;
}

bool ReferencePatience::is_excused(const Weight& weight) const {
  return !reaches_any(weight, hopeless_) &&
         std::ranges::any_of(hopeless_, [&](const Weight& edge) { return weight.at_least(edge); });
}

std::optional<double> ReferencePatience::seconds_to_retry(Effort effort) {
  if (passed_over_++ < retry_gap_) return std::nullopt;
  passed_over_ = 0;
  retry_gap_ = std::max<std::uint64_t>(1, retry_gap_ * retry_backoff);
  if (fastest_) return std::min(usual_seconds(effort), start_seconds() + retry_seconds);
  const bool waits_longest = !time_limit_ && !std::exchange(has_waited_longest_, true);
  return waits_longest ? slowest_start_seconds : usual_seconds(effort);
}

/// Where only one of the two is new, that one made it slow, whatever the other is.
Weight ReferencePatience::blame(const Weight& weight) {
  const bool greater = weight.magnitude > easy_.magnitude;
  if (weight.length > easy_.length) return {weight.length, greater ? weight.magnitude : 0};
  if (slow_parts_.narrow(weight, easy_)) return {0, weight.magnitude, weight.parts};
  return {greater ? 0 : weight.length, weight.magnitude};
}

void ReferencePatience::record(const Weight& weight, Effort effort, double seconds, bool answered) {
  const std::lock_guard lock(mutex_);
  if (answered) return record_answer(weight, effort, seconds);
  has_hung_ = has_hung_ || is_within_any(weight, quick_);
  lost_seconds_ += seconds;
  if (is_excused(weight) && ++false_excuses_ >= most_false_excuses) slow_parts_.blame_all();
  keep_lightest(hopeless_, blame(weight));
}

void ReferencePatience::record_answer(const Weight& weight, Effort effort, double seconds) {
  fastest_ = std::min(fastest_.value_or(seconds), seconds);
  if (seconds < quick_seconds + start_spread * *fastest_ +
                    std::min(fastest_certain_.value_or(0), runtime_start_seconds)) {
    easy_ = heaviest_of(easy_, weight);
    keep_heaviest(quick_, weight);
    if (!reaches_any(weight, hopeless_)) return;
    drop_reached(hopeless_, weight);
    retry_gap_ = has_lost_too_much() ? retry_gap_ / (retry_backoff / 2) : 0;
  } else if (saves_time_ && effort == Effort::routine) {
    costly_seconds_ += seconds;
    keep_lightest(costly_, a_little_lighter(blame(weight)));
  } else if (saves_time_ && effort == Effort::large) {
    keep_lightest(hopeless_, {weight.length * hopeless_factor * usual_seconds(effort) / seconds,
                              weight.magnitude / 2});
  }
}

std::optional<double> ReferencePatience::seconds_beside_solution(const Weight& weight,
                                                                 Effort effort, double waited,
                                                                 double solution_seconds) {
  const std::lock_guard lock(mutex_);
  const double seconds = pace_factor * solution_seconds;
  is_outpaced_ = is_outpaced_ || seconds <= waited;
  if (is_outpaced_ || time_limit_ || !saves_time_) return std::nullopt;
  drop_reached(hopeless_, weight);
  retry_gap_ = 0;
  if (effort == Effort::routine && fastest_) return std::nullopt;
  return start_seconds() + seconds;
}

void ReferencePatience::record_second_try(Effort effort, std::optional<double> answer_seconds) {
  const std::lock_guard lock(mutex_);
  is_outpaced_ = is_outpaced_ || !answer_seconds;
  if (!answer_seconds) return;
  earned_seconds_[effort] = std::max(earned_seconds_[effort], earned_factor * *answer_seconds);
}

bool ReferencePatience::has_answered() const {
  const std::lock_guard lock(mutex_);
  return fastest_.has_value();
}

bool ReferencePatience::is_hopeless(const Weight& weight) const {
  const std::lock_guard lock(mutex_);
  return reaches_any(weight, hopeless_);
}

bool ReferencePatience::doubts(const Weight& weight) const {
  const std::lock_guard lock(mutex_);
  return reaches_any(weight, hopeless_) || reaches_any(weight, costly_);
}

bool ReferencePatience::has_doubts() const {
  const std::lock_guard lock(mutex_);
  return !hopeless_.empty() || !costly_.empty();
}

bool ReferencePatience::should_be_easy(const Weight& weight) const {
  const std::lock_guard lock(mutex_);
  return is_within_any(weight, quick_);
}

}  // namespace upsolve::judge
