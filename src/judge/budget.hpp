#pragma once

#include <algorithm>

#include "base/cancel.hpp"
#include "execute/machine.hpp"
#include "judge/options.hpp"
#include "process/interrupt.hpp"

namespace upsolve::judge {

/// A search's time. With `--cases` it has no end.
class Budget {
 public:
  Budget(const Options& options, const execute::Machine& machine)
      : seconds_(options.budget), is_timed_(!options.cases), timer_(machine) {}

  [[nodiscard]] bool is_timed() const { return is_timed_; }
  [[nodiscard]] double spent() const { return timer_.seconds() - excused_ - refunded_; }
  [[nodiscard]] double spent_share() const { return spent() / seconds_; }
  [[nodiscard]] bool is_spent() const { return is_timed_ && spent() > seconds_; }
  [[nodiscard]] double seconds_in(double share) const { return share * seconds_; }

  /// Does work whose time does not count. Only between batches.
  template <typename Work>
  void excuse(const Work& work) {
    const double before = timer_.seconds();
    work();
    excused_ += timer_.seconds() - before;
  }

  /// Gives back time that was spent. Only between batches.
  void refund(double seconds) { refunded_ += std::max(seconds, 0.0); }
  [[nodiscard]] double refunded_share() const { return refunded_ / seconds_; }

  /// For making inputs, from now: it ends after that share of the budget, or soon after the budget
  /// itself, or with an interrupt or `cancel`, which must outlive it.
  [[nodiscard]] Cancel deadline(double share, const Cancel& cancel) const {
    const double now = spent();
    const double end = std::min(now + std::max(seconds_in(share), least_seconds),
                                std::max(seconds_, now) + grace_seconds);
    return [this, end, &cancel] {
      return process::is_cancelled(cancel) || (is_timed_ && spent() > end);
    };
  }

 private:
  /// Under any budget, the largest inputs have time to be made.
  static constexpr double least_seconds = 1;
  /// Lets a stage's first cases be made even when the budget is spent.
  static constexpr double grace_seconds = 0.5;

  double seconds_;
  bool is_timed_;
  execute::Timer timer_;
  double excused_ = 0;
  double refunded_ = 0;
};

}  // namespace upsolve::judge
