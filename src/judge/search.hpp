#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>

#include "judge/budget.hpp"
#include "judge/events.hpp"
#include "judge/guide.hpp"
#include "judge/load_watch.hpp"
#include "judge/pool.hpp"
#include "judge/rota.hpp"
#include "judge/stage_run.hpp"
#include "judge/sweep.hpp"
#include "judge/tally.hpp"
#include "judge/turns.hpp"

namespace upsolve::judge {

/// Gives the stages their turns, cheapest first, and stops at the first failure.
class Search {
 public:
  Search(Pool& pool, SourceContext context, const Observers& observers);

  /// Nothing if no case failed, or if it was interrupted first. Throws TaskError.
  [[nodiscard]] std::optional<Failure> run();

  /// Adds what was tried and seen, at any point.
  void describe(Report& report) const;

  [[nodiscard]] const Tally& tally() const { return tally_; }
  /// Empty unless the options ask to explain a failure.
  [[nodiscard]] const CaseLog& passed() const { return turns_.passed(); }

 private:
  /// Whether every input that the problem has was tried.
  [[nodiscard]] bool is_exhausted() const;
  [[nodiscard]] bool may_go(const StageRun& stage) const;
  [[nodiscard]] bool can_learn() const;

  void run_stages();
  void run_counted();
  /// The part of the budget after which a stage of so many cases ends early, if any.
  [[nodiscard]] std::optional<double> cap_for(const StageRun& stage, std::uint64_t cases) const;
  void share_out_what_is_left(std::uint64_t cases);
  void run_budgeted();
  void ready_runners();
  void run_openings(const Rota& rota);
  void take_timed_turn(StageRun& stage, std::uint64_t cases, double share);
  void run_owed_cases();
  /// Until that part of the budget is spent.
  void run_turns(Rota& rota, double end_share);
  void start_tracing();
  void look_over_passes();
  void measure_every_input();

  Pool& pool_;
  Programs& programs_;
  const Options& options_;
  const Observers& observers_;
  Budget budget_;
  Tally tally_;
  std::unique_ptr<Guide> guide_;  ///< null where the search is blind
  Turns turns_;
  Sweep sweep_;
  LoadWatch load_;
  CaseCosts costs_;
  std::deque<StageRun> stages_;
};

}  // namespace upsolve::judge
