#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <vector>

#include "judge/stage_run.hpp"

namespace upsolve::judge {

/// Says whose turn it is under a budget. Each stage gets time by its weight, and by what it still
/// finds: new inputs for a blind one, and new behaviour for a guided one.
class Rota {
 public:
  Rota(std::deque<StageRun>& stages, const Budget& budget);

  /// Gives a turn, of some share of the budget, to the stage that would then have had least of its
  /// due, among those that `may_go` and still have cases. False if there is none.
  bool give_turn(const std::function<bool(const StageRun&)>& may_go,
                 const std::function<void(StageRun&, double share)>& take_turn);

  /// The seconds that one case for each job is likely to take. A heavy stage that has had none is
  /// judged by the slowest other.
  [[nodiscard]] double likely_round(const StageRun& stage) const;

 private:
  struct Account {
    StageRun* stage;
    double debt = 0;  ///< its `settled` seconds, each divided by its claim at the time
    double settled = 0;
    double due = 0;    ///< the least goes next
    double yield = 1;  ///< the part of its weight that it claims

    [[nodiscard]] double debt_after(double more_seconds) const;
  };

  [[nodiscard]] double share_for(const StageRun& stage) const;

  const Budget& budget_;
  std::vector<Account> accounts_;
};

}  // namespace upsolve::judge
