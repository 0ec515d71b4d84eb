#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "execute/machine.hpp"
#include "judge/case.hpp"
#include "judge/weight.hpp"

namespace upsolve::judge {

/// Learns which inputs the reference can answer in time. What it learns from a time-out is only a
/// guess, since the reference may hang on that one input: heavier ones are still tried now and
/// then, and an answer refutes it. Safe on any thread.
class ReferencePatience {
 public:
  ReferencePatience(std::optional<double> time_limit, const execute::Machine& machine)
      : time_limit_(time_limit), timer_(machine) {}

  /// From now on, also guess from runs that were slow but finished. The guesses depend on timing,
  /// so a search that must be repeatable goes without them.
  void save_time() { saves_time_ = true; }

  /// How long the reference may take on such an input. Nothing if it is not worth asking.
  [[nodiscard]] std::optional<double> seconds_on(const Weight& weight, Effort effort);

  void record(const Weight& weight, Effort effort, double seconds, bool answered);

  /// Follows a time-out of `waited` seconds. An input that is slow for the solution too says
  /// nothing against the reference, unless that has proved the slower of the two. Then the time-out
  /// is forgiven, and this is how long to wait once more, if the case is one of few.
  [[nodiscard]] std::optional<double> seconds_beside_solution(const Weight& weight, Effort effort,
                                                              double waited,
                                                              double solution_seconds);
  /// Follows the record() of that second run.
  void record_second_try(Effort effort, std::optional<double> answer_seconds);

  /// The time of a run that was answered in a process of its own, as every run may have to be.
  void note_certain_run(double seconds);

  [[nodiscard]] bool has_answered() const;

  /// Whether a run on such an input would only be a retry.
  [[nodiscard]] bool is_hopeless(const Weight& weight) const;
  /// Whether such an input, or any at all, is thought to be slow.
  [[nodiscard]] bool doubts(const Weight& weight) const;
  [[nodiscard]] bool has_doubts() const;

  /// Whether it has answered, at once, an input that is no lighter.
  [[nodiscard]] bool should_be_easy(const Weight& weight) const;

 private:
  [[nodiscard]] double usual_seconds(Effort effort) const;
  [[nodiscard]] double start_seconds() const;
  [[nodiscard]] bool has_lost_too_much() const;
  [[nodiscard]] std::optional<double> seconds_to_retry(Effort effort);
  /// Whether it is as heavy as a hopeless input, but in numbers that seem harmless.
  [[nodiscard]] bool is_excused(const Weight& weight) const;
  [[nodiscard]] Weight blame(const Weight& weight);
  [[nodiscard]] bool reaches_any(const Weight& weight, const std::vector<Weight>& frontier) const;
  void drop_reached(std::vector<Weight>& frontier, const Weight& weight) const;
  void keep_lightest(std::vector<Weight>& frontier, const Weight& weight) const;
  void record_answer(const Weight& weight, Effort effort, double seconds);

  std::optional<double> time_limit_;
  bool saves_time_ = false;
  mutable std::mutex mutex_;
  execute::Timer timer_;
  std::optional<double> fastest_;
  std::optional<double> fastest_certain_;
  Weight easy_;                   ///< the greatest length and magnitude that were answered quickly
  std::vector<Weight> quick_;     ///< the heaviest inputs that were answered quickly
  std::vector<Weight> hopeless_;  ///< the lightest that were not answered
  std::vector<Weight> costly_;    ///< the lightest that were answered slowly
  SlowParts slow_parts_;
  int false_excuses_ = 0;
  double costly_seconds_ = 0;
  double lost_seconds_ = 0;  ///< in runs that gave no answer
  bool has_hung_ = false;    ///< on an input that should be easy
  bool has_waited_longest_ = false;
  bool is_outpaced_ = false;                 ///< by the solution, on some input
  std::map<Effort, double> earned_seconds_;  ///< by second tries that were answered
  std::uint64_t retry_gap_ = 0;  ///< how many hopeless inputs are passed over between two retries
  std::uint64_t passed_over_ = 0;
};

}  // namespace upsolve::judge
