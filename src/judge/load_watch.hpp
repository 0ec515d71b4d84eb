#pragma once

#include <algorithm>
#include <vector>

#include "base/translate.hpp"
#include "judge/budget.hpp"
#include "judge/programs.hpp"
#include "judge/report.hpp"

namespace upsolve::judge {

/// Notices when other work on the machine leaves a search little of its budget.
class LoadWatch {
 public:
  LoadWatch(Programs& programs, Budget& budget) : programs_(programs), budget_(budget) {}

  /// Between turns. It does nothing while a build of the judge's own runs, or soon after a look.
  void look() {
    if (budget_.spent_share() < next_look_ || programs_.running_builds() > 0) return;
    next_look_ = budget_.spent_share() + share_between_looks;
    budget_.excuse([&] {
      // One low reading may be chance.
      shares_.push_back(programs_.machine().processor_share());
      while (shares_.back() < starved_share && shares_.size() < least_looks)
        shares_.push_back(programs_.machine().processor_share());
    });
  }

  void describe(Report& report) const {
    if (shares_.size() < least_looks || report.failure || report.coverage.is_whole) return;
    std::vector<double> sorted = shares_;
    std::ranges::sort(sorted);
    const double share = sorted[sorted.size() / 2];
    if (share >= starved_share) return;
    report.warnings.push_back(
        {{FindingKind::starved,
          tr("the machine is busy: the search got about {:.0f}% of a processor, and so tried fewer "
             "cases. Give a larger --budget, or --cases.",
             100 * share)}});
  }

 private:
  static constexpr double share_between_looks = 0.2;
  static constexpr std::size_t least_looks = 3;
  /// One other busy program for each processor leaves a half, which is an ordinary day.
  static constexpr double starved_share = 0.4;

  Programs& programs_;
  Budget& budget_;
  double next_look_ = 0;
  std::vector<double> shares_;
};

}  // namespace upsolve::judge
