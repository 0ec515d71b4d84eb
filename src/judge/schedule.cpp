#include "judge/schedule.hpp"

#include <algorithm>

namespace upsolve::judge {
namespace {

constexpr std::uint64_t heavy_trial = 60;
constexpr Turn light_sample{.cases = 240, .share = 0.025};

// The weights are about percent. Most faults show on small inputs, so those get half of the time.
constexpr StagePlan plans[] = {
    {.stage = Stage::tests,
     .kind = StageKind::given,
     .make_source = tests_source,
     .sampled = light_sample},
    {.stage = Stage::saved,
     .kind = StageKind::given,
     .make_source = saved_source,
     .sampled = light_sample},
    {.stage = Stage::tiny,
     .kind = StageKind::exhaustive,
     .make_source = tiny_source,
     .opening = {400, 0.04},
     .weight = 6,
     .sampled = light_sample},
    {.stage = Stage::generator,
     .kind = StageKind::random,
     .make_source = generator_source,
     .opening = {400, 0.08},
     .weight = 22,
     .sampled = light_sample,
     .trial = 400,
     .making_share = 0.6,
     .first_making_share = 1},
    {.stage = Stage::small,
     .kind = StageKind::random,
     .make_source = random_source,
     .opening = {800, 0.1},
     .weight = 22,
     .sampled = light_sample,
     .is_thrifty = true,
     .divides_short_inputs = true},
    {.stage = Stage::large,
     .kind = StageKind::random,
     .make_source = random_source,
     .opening = {12, 0.05},
     .weight = 12,
     .sampled = {12, 0.025},
     .trial = heavy_trial,
     .is_thrifty = true,
     .most_jobs = heavy_jobs},
    // Its first cases are the extreme shapes and the likeliest traps.
    {.stage = Stage::max,
     .kind = StageKind::random,
     .make_source = random_source,
     .opening = {20, 0.16},
     .weight = 22,
     .sampled = {12, 0.08},
     .trial = heavy_trial,
     .least = 4,
     .owed = 4,
     .most_jobs = heavy_jobs},
    {.stage = Stage::learned,
     .kind = StageKind::guided,
     .make_source = learned_source,
     .weight = 25,
     .sampled = light_sample,
     .batch = 128,
     .is_thrifty = true,
     .divides_short_inputs = true},
    {.stage = Stage::climbed,
     .kind = StageKind::guided,
     .make_source = climbed_source,
     .weight = 8,
     .sampled = {40, 0.01},
     .batch = 32,
     .trial = 400,
     .is_thrifty = true,
     .divides_short_inputs = true},
    {.stage = Stage::grown,
     .kind = StageKind::guided,
     .make_source = grown_source,
     .weight = 18,
     .sampled = {6, 0.03},
     .batch = 4,
     .trial = heavy_trial,
     .owed = 2,
     .most_jobs = heavy_jobs},
};

/// A heavy stage gets one case in eight until it has had its extremes and traps, and few from then
/// on.
constexpr std::uint64_t heavy_fraction = 8;
constexpr std::uint64_t heavy_cases = 24;
constexpr std::uint64_t cases_per_further_max = 5000;
constexpr std::uint64_t cases_per_further_large = 2000;

/// So many cases are all blind: they leave too little to learn from.
constexpr std::uint64_t blind_cases = 400;
/// Of the rest, one in so many. Climbing seeks slow cases, so it soon gets few more.
constexpr std::uint64_t learned_fraction = 3;
constexpr std::uint64_t climbed_fraction = 10;
constexpr std::uint64_t climbed_cases = 1000;
constexpr std::uint64_t cases_per_further_climbed = 1000;
constexpr std::uint64_t grown_fraction = 64;

std::map<Stage, std::uint64_t> divide_guided(std::uint64_t count) {
  return {{Stage::learned, count / learned_fraction},
          {Stage::climbed,
           std::min(count / climbed_fraction, climbed_cases + count / cases_per_further_climbed)},
          {Stage::grown,
           std::min(count / grown_fraction, heavy_cases + count / cases_per_further_max)}};
}

}  // namespace

std::span<const StagePlan> stage_plans() { return plans; }

std::map<Stage, std::uint64_t> divide_cases(const Task& task, const Options& options) {
  const std::uint64_t count = options.cases.value_or(0);
  const std::uint64_t by_generator = !task.generator ? 0 : task.problem ? count / 2 : count;
  std::uint64_t blind = count - by_generator;
  std::map<Stage, std::uint64_t> counts =
      divide_guided(options.learns ? blind - std::min(blind, blind_cases) : 0);
  for (const auto& [stage, cases] : counts) blind -= cases;
  // With few cases, the rounding gives max its first before large has one.
  counts[Stage::max] = std::min((blind + heavy_fraction / 2) / heavy_fraction,
                                heavy_cases + blind / cases_per_further_max);
  counts[Stage::large] = std::min((blind + heavy_fraction / 4) / heavy_fraction,
                                  heavy_cases + blind / cases_per_further_large);
  counts[Stage::tiny] = (blind + 1) / 2;
  counts[Stage::generator] = by_generator;
  counts[Stage::small] = blind - counts[Stage::tiny] - counts[Stage::large] - counts[Stage::max];
  return counts;
}

std::uint64_t own_share(const Options& options, std::uint64_t offset, std::uint64_t count) {
  const auto own_below = [&](std::uint64_t end) {
    return (end + options.shards - 1 - options.shard) / options.shards;
  };
  return own_below(offset + count) - own_below(offset);
}

}  // namespace upsolve::judge
