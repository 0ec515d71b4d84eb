#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "judge/budget.hpp"
#include "judge/case_source.hpp"
#include "judge/pool.hpp"
#include "judge/samples.hpp"
#include "judge/schedule.hpp"
#include "judge/thrift.hpp"

namespace upsolve::judge {

/// What became of a stage's numbers.
struct StageCounts {
  std::uint64_t tried = 0;
  std::uint64_t declined = 0;
  std::uint64_t skipped = 0;   ///< no valid input was made
  std::uint64_t repeated = 0;  ///< the input had been tried, or is another shard's

  [[nodiscard]] std::uint64_t numbers() const { return tried + declined + skipped + repeated; }
  StageCounts& operator+=(const StageCounts& more);
};

/// How far a search has come in one stage. make() and samples() are safe on any thread.
class StageRun {
 public:
  StageRun(const StagePlan& plan, std::unique_ptr<CaseSource> source, const Options& options,
           const Budget& budget, CaseCosts& costs);

  [[nodiscard]] const StagePlan& plan() const { return plan_; }
  [[nodiscard]] CaseSource& source() const { return *source_; }
  [[nodiscard]] bool is_given() const { return plan_.kind == StageKind::given; }
  [[nodiscard]] bool is_guided() const { return plan_.kind == StageKind::guided; }
  [[nodiscard]] bool is_heavy() const { return plan_.most_jobs == heavy_jobs; }

  /// The first number not yet tried.
  [[nodiscard]] std::uint64_t next() const { return next_; }
  [[nodiscard]] const StageCounts& counts() const { return counts_; }
  /// How much of `--cases` it has used.
  [[nodiscard]] std::uint64_t charged() const;
  [[nodiscard]] double seconds() const { return seconds_; }
  /// What one case for each job has taken, on average.
  [[nodiscard]] double seconds_per_round() const;
  /// Whether further turns would be in vain.
  [[nodiscard]] bool is_spent() const;
  /// Whether all of its inputs were short.
  [[nodiscard]] bool is_light() const { return is_light_; }

  /// Where its numbers start among all cases, which shards divide.
  void set_offset(std::uint64_t offset) { offset_ = offset; }
  /// Shards would draw the same short inputs, so each of those belongs to one of them.
  [[nodiscard]] bool is_another_shards(const Case& test, std::uint64_t hash) const;

  /// At most `cases` of this shard's next numbers, below `end`.
  [[nodiscard]] Batch next_batch(std::uint64_t cases, std::uint64_t end);
  /// For so many cases that have run before, numbered from 0.
  [[nodiscard]] Batch batch_again(std::uint64_t cases) const;
  [[nodiscard]] std::uint64_t hand_size() const { return hand_size_; }
  void set_hand_size(std::uint64_t size) { hand_size_ = is_given() ? 1 : size; }

  /// As CaseSource::prepare, within a small part of the budget.
  void prepare(Jury& jury);
  /// As CaseSource::reserve, within the budget.
  std::uint64_t reserve(std::uint64_t count);
  /// As CaseSource::next, within the budget. Nothing where that ends first.
  [[nodiscard]] std::optional<Case> make(std::uint64_t number, Jury& jury, const Cancel& cancel);
  [[nodiscard]] std::optional<Case> make_again(const Sample& sample, Jury& jury,
                                               const Cancel& cancel);

  /// As Thrift's, where the stage may leave out slow cases. Safe on any thread.
  [[nodiscard]] bool affords(const Case& test) {
    return !plan_.is_thrifty || !has_cost(test) || thrift_.affords(*test.values);
  }
  void note_cost(const Case& test, double seconds) {
    if (has_cost(test)) thrift_.note(*test.values, seconds);
  }

  /// After a batch, which has left no number below `next`.
  void advance(std::uint64_t next, const StageCounts& counts, double seconds);
  /// From now on, its cases do not count as tried.
  void stop_counting() { is_counting_ = false; }
  /// Goes back to its first case.
  void rewind();

  [[nodiscard]] Samples& samples() { return samples_; }

  /// Why it has tried no case, if it meant to.
  [[nodiscard]] std::string why_empty() const;
  /// Adds what it has tried. `is_gapless` is false where some of its numbers were left to others.
  void describe(Report& report, bool is_gapless) const;

 private:
  [[nodiscard]] bool has_cost(const Case& test) const { return budget_.is_timed() && test.values; }
  [[nodiscard]] std::uint64_t stride() const;
  [[nodiscard]] std::uint64_t own_number_from(std::uint64_t number) const;
  [[nodiscard]] std::string why_cut() const;
  void explain_gaps(Report& report) const;

  const StagePlan& plan_;
  std::unique_ptr<CaseSource> source_;
  const Options& options_;
  const Budget& budget_;
  std::uint64_t next_ = 0;
  std::uint64_t offset_ = 0;
  std::uint64_t hand_size_ = 1;
  StageCounts counts_;
  StageCounts on_trial_;  ///< since it last showed that it makes new inputs
  bool has_run_dry_ = false;
  bool is_counting_ = true;
  std::uint64_t uncounted_ = 0;
  double seconds_ = 0;
  std::atomic<bool> is_light_ = true;
  std::atomic<bool> was_cut_ = false;  ///< the budget ended the making of an input
  std::atomic<bool> has_made_any_ = false;
  std::atomic<std::uint64_t> stalled_on_ = endless;  ///< a case that was cut with time left
  Samples samples_;
  Thrift thrift_;
};

}  // namespace upsolve::judge
