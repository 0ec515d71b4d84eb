#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "judge/report.hpp"
#include "judge/workshop.hpp"

namespace upsolve::judge {

/// How to search.
struct Options {
  std::uint64_t seed = 1;
  double budget = 10;                  ///< seconds, unless `cases` is given
  std::optional<std::uint64_t> cases;  ///< generated ones; zero runs the given tests alone
  std::uint64_t shard = 0;             ///< from 0; takes each case whose number is this modulo
  std::uint64_t shards = 1;            ///< this; more than one requires `cases`
  unsigned jobs = process::available_processors();
  bool warm = true;
  bool wants_causes = true;    ///< and the checked build, which only serves those and warnings
  bool wants_timings = false;  ///< also after a failure that came before the large cases
  std::optional<std::string> cases_folder;  ///< without one, nothing is saved or replayed
};

/// What the judge is doing, for another thread to show.
struct Progress {
  std::atomic<const char*> activity = "building";
  std::atomic<std::uint64_t> cases = 0;
  /// Called once the failing input is final and saved, before the search for its cause.
  std::function<void(const Report&)> on_failure;
};

/// Searches for a failing input, shrinks it and finds its cause. Every ending is in the report,
/// an interrupt and a broken tool included. Only a UsageError is thrown.
[[nodiscard]] Report judge_solution(const Task& task, const Entry& solution, const Options& options,
                                    Progress& progress);

}  // namespace upsolve::judge
