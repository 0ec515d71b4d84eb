// Inputs drawn from the description. Case i depends only on the task, the seed and i.
#include <algorithm>
#include <bit>
#include <mutex>
#include <tuple>

#include "base/random.hpp"
#include "execute/trusting.hpp"
#include "judge/case_source.hpp"
#include "learn/enlarge.hpp"

namespace upsolve::judge {
namespace {

/// The first large cases grow, so that a brute force shows its reach before it meets a hopeless
/// one.
constexpr std::uint64_t growing_cases = 12;
/// The first maximal cases are timed even where they are short, as one great number is.
constexpr std::uint64_t measured_extremes = 4;
/// The generator's first maximal variants. Its traps follow.
constexpr std::uint64_t extremes = 12;
constexpr std::uint64_t size_steps = 16;
constexpr std::uint64_t shape_variants = 1024;
/// How often to draw again for the validator's sake. A large input takes long to make.
constexpr int small_draws = 40;
constexpr int large_draws = 3;
constexpr std::int64_t least_longer_length = 16;
/// Shares no factor with the counts of shapes and styles, so that each draw has another.
constexpr std::uint64_t variant_stride = 13;

/// `steps` of the way from 8 to the bound, on a scale of bits. Whole numbers keep it the same on
/// every machine.
std::int64_t cap_on_the_way(std::int64_t bound, std::uint64_t steps, Random& random) {
  const auto bits = static_cast<std::uint64_t>(std::bit_width(static_cast<std::uint64_t>(bound)));
  const std::int64_t low = std::int64_t{8}
                           << (std::max<std::uint64_t>(bits, 4) - 4) * steps / size_steps;
  return std::max<std::int64_t>(1, std::min(bound, random.between(low, low + low - 1)));
}

/// After the growing ones, three in four are of middling size, where a brute force can still
/// answer.
generate::Request large_request(const problem::Problem& problem, std::uint64_t seed,
                                std::uint64_t number) {
  const bool grows = number < growing_cases;
  if (!grows && number % 4 == 0) return {seed, number / 4, generate::Size::large};
  Random random(seed);
  const std::uint64_t ceiling = 1 + random.below(size_steps);
  const std::uint64_t steps = grows ? 2 + number : random.below(ceiling);
  return {seed, grows ? number : random.below(shape_variants), generate::Size::max,
          cap_on_the_way(size_bound(problem), steps, random), true};
}

/// The faults that the smallest inputs pass mostly need a few dozen values, which cost little more.
/// So the small stage has few tiny cases, and lets some grow longer than other small inputs do.
generate::Request small_request(std::uint64_t seed, std::uint64_t number) {
  enum class Length { tiny, usual, longer };
  constexpr Length in_turn[] = {Length::usual, Length::usual,  Length::longer, Length::tiny,
                                Length::usual, Length::longer, Length::usual,  Length::longer};
  constexpr std::int64_t longer_lengths[] = {least_longer_length, 24, 32, 48, 64, 100, 128};
  const std::uint64_t round = number / std::size(in_turn);
  const Length length = in_turn[number % std::size(in_turn)];
  if (length == Length::tiny) return {seed, round, generate::Size::tiny};
  generate::Request request{seed, number - round, generate::Size::small};
  if (length == Length::longer) request.longest = longer_lengths[seed % std::size(longer_lengths)];
  return request;
}

/// A slow solution gets few maximal cases, so after the first extremes the likeliest traps take
/// turns with the others.
std::uint64_t maximal_variant(const problem::Problem& problem, std::uint64_t number) {
  const std::uint64_t early_traps =
      std::min<std::uint64_t>(count_traps(problem), extremes - measured_extremes);
  if (number < measured_extremes || number >= extremes + early_traps) return number;
  const std::uint64_t turn = number - measured_extremes;
  if (turn >= 2 * early_traps) return number - early_traps;
  return turn / 2 + (turn % 2 == 0 ? measured_extremes : extremes);
}

/// A bound is a round number, which equal values divide. So some later cases are one shorter.
generate::Request maximal_request(const problem::Problem& problem, std::uint64_t seed,
                                  std::uint64_t number) {
  generate::Request request{seed, maximal_variant(problem, number), generate::Size::max, {}, true};
  const bool is_shorter = request.variant >= measured_extremes && request.variant % 2 == 0 &&
                          learn::has_lengths(problem) && size_bound(problem) > least_longer_length;
  if (is_shorter) request.cap = size_bound(problem) - 1;
  return request;
}

class RandomSource : public CaseSource {
 public:
  RandomSource(const problem::Problem& problem, Stage stage, std::uint64_t seed)
      : problem_(problem), stage_(stage), seed_(seed) {}

  std::optional<Case> next(std::uint64_t number, Jury& jury, const Cancel& cancel) override {
    generate::Request request = request_for(problem_, stage_, seed_, number);
    if (stage_ == Stage::small) request = small_request(request.seed, number);
    for (int left = stage_ == Stage::small ? small_draws : large_draws; left > 0; --left) {
      std::optional<Case> test = draw_within_routine(request, cancel);
      if (!test) break;
      if (is_admitted(jury, test->input, cancel)) {
        test->measured = is_measured(*test, number);
        if (stage_ != Stage::small && number < growing_cases) test->effort = Effort::large;
        return test;
      }
      request.seed = derive_seed(request.seed, 1);
      request.variant += variant_stride;
    }
    return std::nullopt;
  }

  void observe(std::uint64_t number, const Case& test, const Result& result) override {
    if (stage_ != Stage::max || result.is_declined) return;
    const Rank rank{test.shortfall.empty(), input_size(problem_, *test.values).value, ~number};
    const std::lock_guard lock(mutex_);
    if (rank < best_) return;
    best_ = rank;
    shortfall_ = test.shortfall;
  }

  void describe(Report& report) const override {
    if (stage_ == Stage::max) report.coverage.shortfall = shortfall_;
  }

 private:
  [[nodiscard]] bool is_measured(const Case& test, std::uint64_t number) const {
    if (stage_ == Stage::max) return test.measured || number < measured_extremes;
    // The growing cases have shown the times at middling sizes, and a warm runner tries far more.
    if (stage_ == Stage::large && number >= growing_cases)
      return test.input.size() > execute::longest_warm_input;
    return test.measured;
  }

  /// A longer small input that would need a process of its own, as a grid may, is cut down.
  std::optional<Case> draw_within_routine(generate::Request request, const Cancel& cancel) {
    std::optional<Case> test = draw(problem_, request, cancel);
    while (request.longest && (!test || test->measured)) {
      *request.longest /= 2;
      if (*request.longest < least_longer_length) request.longest.reset();
      test = draw(problem_, request, cancel);
    }
    return test;
  }

  /// The greatest belongs to the input that came nearest to the bounds, and first.
  using Rank = std::tuple<bool, std::int64_t, std::uint64_t>;

  const problem::Problem& problem_;
  Stage stage_;
  std::uint64_t seed_;
  std::mutex mutex_;
  Rank best_;
  std::string shortfall_;
};

}  // namespace

generate::Request request_for(const problem::Problem& problem, Stage stage, std::uint64_t seed,
                              std::uint64_t number) {
  using generate::Size;
  const std::uint64_t own = derive_seed(derive_seed(seed, static_cast<unsigned>(stage)), number);
  if (stage == Stage::max) return maximal_request(problem, own, number);
  if (stage == Stage::large) return large_request(problem, own, number);
  // One small case in three is tiny. Each of the two sizes counts its own variants.
  if (number % 3 == 0) return {own, number / 3, Size::tiny};
  return {own, number - number / 3 - 1, Size::small};
}

std::unique_ptr<CaseSource> random_source(const SourceContext& context, Stage stage) {
  if (!context.task.problem) return nullptr;
  return std::make_unique<RandomSource>(*context.task.problem, stage, context.options.seed);
}

}  // namespace upsolve::judge
