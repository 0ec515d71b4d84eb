#include "judge/thrift.hpp"

#include <algorithm>

namespace upsolve::judge {
namespace {

/// Each class of cases is this many times slower than the one before.
constexpr double class_ratio = 6;
/// Of the usual cases' time, for each slower class.
constexpr double slow_share = 0.5;
/// Where nothing else is left, slow cases are tried after all.
constexpr std::uint64_t most_refusals = 100;

}  // namespace

void Thrift::note(const format::Input& input, double seconds) {
  costs_.note(input, seconds);
  const double likely_seconds = costs_.likely_seconds(input);
  const std::lock_guard lock(mutex_);
  usual_.add(seconds);
  spent_[cost_class_of(likely_seconds)] += seconds;
}

std::size_t Thrift::cost_class_of(double likely_seconds) const {
  std::size_t cost_class = 0;
  if (likely_seconds <= least_slow_seconds) return cost_class;
  const double usual = usual_.is_known() ? usual_.seconds() : costs_.typical_seconds();
  double edge = std::max(least_slow_seconds, class_ratio * usual);
  for (; cost_class + 1 < cost_classes; ++cost_class) {
    if (likely_seconds <= edge) break;
    edge *= class_ratio;
  }
  return cost_class;
}

bool Thrift::affords(const format::Input& input) {
  const double likely_seconds = costs_.likely_seconds(input);
  const std::lock_guard lock(mutex_);
  const std::size_t cost_class = cost_class_of(likely_seconds);
  const bool is_due =
      cost_class == 0 || spent_[cost_class] + likely_seconds <= slow_share * spent_[0];
  if (!is_due && ++refusals_in_a_row_ <= most_refusals) return false;
  refusals_in_a_row_ = 0;
  return true;
}

}  // namespace upsolve::judge
