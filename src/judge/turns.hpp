#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/budget.hpp"
#include "judge/guide.hpp"
#include "judge/pool.hpp"
#include "judge/seen_inputs.hpp"
#include "judge/stage_run.hpp"
#include "judge/table.hpp"

namespace upsolve::judge {

/// Where a turn ends: after so many more cases, at that number, or after about that part of the
/// budget, whichever comes first.
struct TurnEnd {
  std::uint64_t cases = endless;
  std::uint64_t number = endless;
  std::optional<double> share;
  std::uint64_t most_past_share = endless;  ///< of the `least` cases of a stage's first turn
};

/// Runs the stages' turns, and keeps the failure that ends them.
class Turns {
 public:
  Turns(Pool& pool, Tally& tally, Guide* guide, const Options& options, const Budget& budget,
        const Observers& observers);

  /// Whether there is a failure or an interrupt, or a runner has proved unsound.
  [[nodiscard]] bool is_over() const;
  [[nodiscard]] bool has_unsound_passes() const;
  /// Whether a failure waits for the reference to print something, so that no case counts.
  [[nodiscard]] bool is_holding() const { return table_.is_holding(); }

  /// Throws TaskError.
  void take(StageRun& stage, const TurnEnd& end);
  /// All of a given stage's cases.
  void take_given(StageRun& stage);
  void accept(std::optional<Failure> failure);

  /// Leaves those inputs to other shards.
  void pass_over(std::span<const std::string> inputs);
  /// Before the stages start again, since some passes were unsound.
  void forget_passes();

  [[nodiscard]] std::optional<Failure> take_failure();
  [[nodiscard]] const CaseLog& passed() const { return table_.passed(); }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  Pool& pool_;
  Programs& programs_;
  Guide* guide_;
  const Budget& budget_;
  const Observers& observers_;
  Table table_;
  SeenInputs seen_;
  int discredited_runners_ = 0;  ///< how many there were when the stages began
  std::optional<Failure> failure_;
  std::vector<std::string> notes_;
};

}  // namespace upsolve::judge
