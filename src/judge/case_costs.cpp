#include "judge/case_costs.hpp"

#include <algorithm>
#include <bit>

#include "format/expression.hpp"

namespace upsolve::judge {
namespace {

/// After so many cases, only one in a few of the quick ones is learnt from.
constexpr std::uint64_t first_lessons = 2000;
constexpr std::uint64_t quick_cases_per_lesson = 16;
constexpr double most_quick_seconds = 0.0005;

/// Small amounts stand alone, since one more may double the work. Then each doubling is one level.
std::uint64_t level_of(std::uint64_t amount) {
  constexpr std::uint64_t exact_amounts = 16;
  return std::min(amount, exact_amounts + static_cast<std::uint64_t>(std::bit_width(amount)));
}

std::vector<std::uint64_t> levels_of(const format::Input& input) {
  std::vector<std::uint64_t> levels;
  levels.reserve(input.starts.size() + input.columns.size());
  for (const auto& starts : input.starts) levels.push_back(level_of(starts.back()));
  for (const format::Column& column : input.columns) {
    format::Wide greatest = 0;
    for (const std::int64_t number : column.numbers)
      greatest = std::max(greatest, format::magnitude(number));
    levels.push_back(level_of(static_cast<std::uint64_t>(greatest)));
  }
  return levels;
}

}  // namespace

void CaseCosts::note(const format::Input& input, double seconds) {
  const std::uint64_t number = cases_++;
  if (number > first_lessons && seconds < most_quick_seconds &&
      number % quick_cases_per_lesson != 0)
    return;
  const std::vector<std::uint64_t> levels = levels_of(input);
  const std::lock_guard lock(mutex_);
  all_.add(seconds);
  times_.resize(levels.size());
  for (std::size_t at = 0; at < levels.size(); ++at) times_[at][levels[at]].add(seconds);
  if (seconds > least_slow_seconds) has_met_slow_case_ = true;
}

double CaseCosts::typical_seconds() const {
  const std::lock_guard lock(mutex_);
  return all_.is_known() ? all_.seconds() : 0;
}

/// A level that was never met counts as the nearest below it.
double CaseCosts::likely_seconds(const format::Input& input) const {
  if (!has_met_slow_case_) return 0;
  const std::vector<std::uint64_t> levels = levels_of(input);
  const std::lock_guard lock(mutex_);
  double likely = 0;
  for (std::size_t at = 0; at < levels.size(); ++at) {
    const auto above = times_[at].upper_bound(levels[at]);
    if (above != times_[at].begin()) likely = std::max(likely, std::prev(above)->second.seconds());
  }
  return likely;
}

}  // namespace upsolve::judge
