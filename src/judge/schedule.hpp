#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <span>

#include "judge/case_source.hpp"

// Which stages a search has, and how they share its time or its count of cases.
namespace upsolve::judge {

constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max() / 4;

/// Large cases side by side would disturb each other's times, and fill the judge's memory.
constexpr unsigned heavy_jobs = 4;

enum class StageKind {
  given,       ///< its cases are all tried first, outside the budget, and by every shard
  exhaustive,  ///< its answers may well be alike
  random,      ///< case i depends on the seed alone
  guided,      ///< its cases depend on what earlier batches showed, so each shard has its own
};

/// So many cases, or else about this part of the budget.
struct Turn {
  std::uint64_t cases = endless;
  double share = 0;
};

struct StagePlan {
  Stage stage;
  StageKind kind;
  std::unique_ptr<CaseSource> (*make_source)(const SourceContext& context, Stage stage);
  Turn opening{0};  ///< each blind stage has a short turn first, so a fault at any size shows early
  double weight = 0;  ///< of its claim on the time after that
  Turn sampled;       ///< which of its cases run again in the checked and the traced builds
  std::uint64_t batch = 8192;  ///< the most cases in one, after which a guided stage learns
  std::uint64_t trial = 2000;  ///< so many numbers tell whether it still makes new inputs
  std::uint64_t least = 2;     ///< a first turn has this many cases, even past its share
  std::uint64_t owed = 1;      ///< under a budget, it gets so many in the end, even past that
  bool is_thrifty = false;     ///< under a budget, it leaves out most of its slow cases
  /// Each short input goes to one shard. Not where a number stands for a case that must be tried.
  bool divides_short_inputs = false;
  double making_share = 0.25;        ///< of the budget, that making one input may take
  double first_making_share = 0.25;  ///< the same, until it has made one
  unsigned most_jobs = std::numeric_limits<unsigned>::max();
};

/// In the order of their turns.
[[nodiscard]] std::span<const StagePlan> stage_plans();

/// Divides `--cases`. What a stage cannot fill with new inputs goes to others.
[[nodiscard]] std::map<Stage, std::uint64_t> divide_cases(const Task& task, const Options& options);

/// How many of `count` cases, numbered from `offset` among all, are this shard's.
[[nodiscard]] std::uint64_t own_share(const Options& options, std::uint64_t offset,
                                      std::uint64_t count);

/// The opening turns end by this part of the budget.
constexpr double opening_share = 0.8;
/// The traced builds are waited for at this part of the budget.
constexpr double share_before_tracing = 0.4;
/// What a heavy stage's turn takes past this part of the budget is given back.
constexpr double longest_charged_share = 0.35;
/// Owed cases start by this part of the budget, except the first of a blind stage.
constexpr double share_with_overtime = 2;
/// The checked build has its turn by this part of the budget.
constexpr double share_before_sweep = 0.85;
/// Of the budget, for each later turn: short, so that the shares can follow what the stages find.
constexpr double turn_share = 0.02;
/// Slow cases make a turn longer, up to this.
constexpr double longest_turn_share = 0.08;
/// A search of fewer `--cases` is too short to be worth a traced build.
constexpr std::uint64_t least_traced_cases = 200;

}  // namespace upsolve::judge
