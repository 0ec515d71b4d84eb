#include "judge/rota.hpp"

#include <algorithm>

namespace upsolve::judge {
namespace {

/// A guided stage's claim halves with each turn that finds nothing, down to this. Its edits of
/// telling inputs still find what a blind draw does not.
constexpr double least_guided_yield = 0.5;
constexpr double least_blind_yield = 0.05;

/// A turn lasts for this many of a job's cases, since jobs wait for each other at its end.
constexpr double rounds_per_turn = 3;

/// How many times slower a heavy stage's cases are guessed to be than those before it.
constexpr double growth_to_next_size = 8;

double share_of_new_inputs(const StageCounts& before, const StageCounts& after) {
  const std::uint64_t numbers = after.numbers() - before.numbers();
  return static_cast<double>(after.tried - before.tried) /
         static_cast<double>(std::max<std::uint64_t>(numbers, 1));
}

}  // namespace

Rota::Rota(std::deque<StageRun>& stages, const Budget& budget) : budget_(budget) {
  for (StageRun& stage : stages) {
    if (!stage.is_given()) accounts_.push_back({&stage});
  }
}

double Rota::Account::debt_after(double more_seconds) const {
  return debt + (stage->seconds() - settled + more_seconds) / (stage->plan().weight * yield);
}

double Rota::likely_round(const StageRun& stage) const {
  if (stage.next() > 0 || !stage.is_heavy()) return stage.seconds_per_round();
  double slowest = 0;
  for (const Account& account : accounts_)
    slowest = std::max(slowest, account.stage->seconds_per_round());
  return stage.is_guided() ? slowest : growth_to_next_size * slowest;
}

double Rota::share_for(const StageRun& stage) const {
  return std::clamp(rounds_per_turn * likely_round(stage) / budget_.seconds_in(1), turn_share,
                    longest_turn_share);
}

bool Rota::give_turn(const std::function<bool(const StageRun&)>& may_go,
                     const std::function<void(StageRun&, double share)>& take_turn) {
  // A stage comes due halfway through its next round, so a long one neither leads nor starves.
  for (Account& account : accounts_)
    account.due = account.debt_after(likely_round(*account.stage) / 2);
  std::ranges::stable_sort(accounts_, {}, &Account::due);
  for (Account& account : accounts_) {
    StageRun& stage = *account.stage;
    if (stage.is_spent() || !may_go(stage)) continue;
    const StageCounts counts = stage.counts();
    const std::uint64_t first = stage.next();
    const std::optional<std::uint64_t> finds = stage.source().finds();
    take_turn(stage, share_for(stage));
    if (stage.next() == first) continue;
    if (!finds) {
      account.yield = std::max(least_blind_yield, share_of_new_inputs(counts, stage.counts()));
    } else {
      account.yield =
          stage.source().finds() != finds ? 1 : std::max(least_guided_yield, account.yield / 2);
    }
    account.debt = account.debt_after(0);
    account.settled = stage.seconds();
    return true;
  }
  return false;
}

}  // namespace upsolve::judge
