#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/translate.hpp"
#include "judge/causes.hpp"
#include "judge/ladder.hpp"

namespace upsolve::judge {
namespace {

/// A flatter curve is noise, and a steeper one is no polynomial that anybody writes.
constexpr double least_exponent = 0.3;
constexpr double greatest_exponent = 8;
/// A field does not drive the cost if, set back to its first value, it leaves this much of it.
constexpr double unchanged_share = 0.7;
/// Each field that is tried alone costs a run.
constexpr std::size_t most_fields_tried = 6;
/// A given test has no known shape, and a small one's need not be slow at the extreme.
constexpr std::uint64_t most_shapes = 6;
constexpr double shapes_seconds = 3;

struct Fit {
  double slope = 0;
  double intercept = 0;
};

Fit least_squares(const std::vector<std::pair<double, double>>& points) {
  double mean_x = 0;
  double mean_y = 0;
  for (const auto& [x, y] : points) {
    mean_x += x / static_cast<double>(points.size());
    mean_y += y / static_cast<double>(points.size());
  }
  double covariance = 0;
  double variance = 0;
  for (const auto& [x, y] : points) {
    covariance += (x - mean_x) * (y - mean_y);
    variance += (x - mean_x) * (x - mean_x);
  }
  return {covariance / variance, mean_y - covariance / variance * mean_x};
}

std::int64_t value_of(const Sizes& sizes, const std::string& name) {
  const auto found = sizes.find(name);
  return found == sizes.end() ? 0 : found->second;
}

/// A maximal input has its lengths at their bounds, and its other numbers anywhere.
Sizes bounds_in(const problem::Problem& problem, const problem::ParsedInput& largest) {
  Sizes bounds = sizes_of(problem, largest);
  for (const problem::Scalar& scalar : scalars(problem, largest.text)) {
    if (!scalar.is_size) bounds[scalar.name] = std::max(bounds[scalar.name], scalar.high);
  }
  return bounds;
}

/// Says how the cost grows along a ladder that has been climbed.
class Growth {
 public:
  Growth(Ladder& ladder, const problem::Problem& problem, Cost cost)
      : ladder_(ladder), problem_(problem), cost_(cost), rungs_(ladder.telling()) {}

  std::optional<Finding> finding(double limit) {
    if (rungs_.size() < 2) return std::nullopt;
    std::vector<std::string> names = drivers();
    if (names.empty()) return std::nullopt;
    const std::optional<problem::ParsedInput> largest = ladder_.draw(std::nullopt);
    const Sizes bounds = largest ? bounds_in(problem_, *largest) : Sizes();
    // The fit holds only while all of them grow together, so the first to reach its bound leads.
    std::ranges::stable_sort(names, {}, [&](const std::string& name) {
      const std::int64_t bound = value_of(bounds, name);
      return bound == 0 ? HUGE_VAL
                        : static_cast<double>(bound) /
                              static_cast<double>(value_of(rungs_.back().sizes, name));
    });
    const std::optional<std::string> law = law_of(names[0], value_of(bounds, names[0]), limit);
    if (!law) return std::nullopt;
    const std::string along =
        names.size() == 1
            ? ""
            : tr(", with {} growing too", fmt::join(names.begin() + 1, names.end(), tr(" and ")));
    return Finding{
        FindingKind::growth,
        cost_ == Cost::seconds
            ? tr("time grows {} (measured {}{})", *law, measurements(names[0]), along)
            : tr("memory grows {} (measured {}{})", *law, measurements(names[0]), along)};
  }

 private:
  /// The fields that grew from rung to rung, less those that were seen not to matter.
  std::vector<std::string> drivers() {
    std::vector<std::string> names;
    for (const auto& [name, value] : rungs_.back().sizes) {
      if (rises(name))
        names.insert(name == rungs_.back().size_name ? names.begin() : names.end(), name);
    }
    for (std::size_t at = std::min(names.size(), most_fields_tried); at-- > 0;) {
      if (is_idle(names[at])) names.erase(names.begin() + static_cast<std::ptrdiff_t>(at));
    }
    return names;
  }

  [[nodiscard]] bool rises(const std::string& name) const {
    std::int64_t last = 0;
    return std::ranges::all_of(rungs_, [&](const Rung& rung) {
      const std::int64_t value = value_of(rung.sizes, name);
      return value > std::exchange(last, value);
    });
  }

  bool is_idle(const std::string& name) {
    const std::optional<std::string> lowered =
        with_scalar(problem_, rungs_.back().input, name, value_of(rungs_.front().sizes, name));
    const std::optional<double> cost = lowered ? ladder_.cost_of(*lowered) : std::nullopt;
    return cost && *cost - ladder_.base() > unchanged_share * rungs_.back().cost;
  }

  [[nodiscard]] std::optional<std::string> law_of(const std::string& name, std::int64_t bound,
                                                  double limit) const {
    std::vector<std::pair<double, double>> power;
    std::vector<std::pair<double, double>> exponential;
    for (const Rung& rung : rungs_) {
      const auto size = static_cast<double>(value_of(rung.sizes, name));
      power.emplace_back(std::log(size), std::log(rung.cost));
      exponential.emplace_back(size, std::log(rung.cost));
    }
    const Fit fit = least_squares(power);
    if (fit.slope < least_exponent) return std::nullopt;
    if (fit.slope > greatest_exponent) {
      return tr("exponentially, about {:.2g} times for each step of {}",
                std::exp(least_squares(exponential).slope), name);
    }
    const std::string law = tr("as {}^{:.1f}", name, fit.slope);
    const double predicted =
        ladder_.base() + std::exp(fit.intercept + fit.slope * std::log(static_cast<double>(bound)));
    // A prediction inside the limit is already refuted by the failure, and one at a size that was
    // measured could only contradict that.
    const bool is_measured = value_of(rungs_.back().sizes, name) == bound;
    if (bound == 0 || is_measured || predicted <= limit) return tr("{} at these sizes", law);
    return tr("{}, which predicts {} at {} = {}", law, amount(predicted), name, bound);
  }

  [[nodiscard]] std::string measurements(const std::string& name) const {
    std::vector<std::string> seen;
    seen.reserve(rungs_.size());
    for (const Rung& rung : rungs_) {
      seen.push_back(tr("{} at {} = {}", amount(rung.cost + ladder_.base()), name,
                        value_of(rung.sizes, name)));
    }
    return fmt::format("{}", fmt::join(seen, ", "));
  }

  [[nodiscard]] std::string amount(double cost) const {
    if (cost_ != Cost::seconds) return fmt::format("{:.0f} MB", cost);
    return tr("{} s", fmt::format("{:.{}f}", cost, cost < 10 ? 2 : 0));
  }

  Ladder& ladder_;
  const problem::Problem& problem_;
  Cost cost_;
  std::vector<Rung> rungs_;
};

}  // namespace

void time_at_sizes(Examiner& examiner, std::vector<Timing>& timings) {
  const std::int64_t bound = problem::size_bound(*examiner.task().problem);
  Ladder(examiner, {}, Cost::seconds, timings).climb(std::max<std::int64_t>(bound, 2), false);
}

std::optional<Finding> growth_of(Examiner& examiner, const Failure& failure,
                                 std::vector<Timing>& timings) {
  const problem::Problem& problem = *examiner.task().problem;
  const std::int64_t failing = input_size(problem, failure.input).value;
  const std::int64_t top =
      std::max<std::int64_t>(2, std::min(size_bound(problem) / 2, failing) * 2);
  const Cost cost =
      failure.result.verdict == Verdict::memory_limit ? Cost::megabytes : Cost::seconds;
  const Allowed& allowed = examiner.programs().solution().limits();
  const double limit =
      cost == Cost::seconds ? allowed.seconds : static_cast<double>(allowed.megabytes);
  const execute::Timer timer(examiner.machine());
  for (std::uint64_t shift = 0; shift < most_shapes && timer.seconds() < shapes_seconds; ++shift) {
    generate::Request shape = failure.request.value_or(generate::Request());
    shape.variant += shift;
    Ladder ladder(examiner, shape, cost, timings);
    try {
      ladder.climb(top, true);
      if (std::optional<Finding> finding = Growth(ladder, problem, cost).finding(limit))
        return finding;
    } catch (const WorkError&) {
      return std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace upsolve::judge
