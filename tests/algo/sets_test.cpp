#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "algo/disjoint_sets.hpp"
#include "algo/offset_sets.hpp"
#include "base/random.hpp"

namespace upsolve::algo {
namespace {

constexpr std::uint32_t item_count = 60;

/// Random pairs; or neighbours from the top down, which makes the deepest trees, and then random.
Ends next_pair(Random& random, int round, std::uint32_t step) {
  if (round % 2 == 1 && step + 1 < item_count)
    return {item_count - step - 2, item_count - step - 1};
  const auto first = static_cast<std::uint32_t>(random.below(item_count));
  return {first, static_cast<std::uint32_t>(random.below(item_count))};
}

TEST(DisjointSets, AgreesWithRelabelling) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    DisjointSets sets(item_count);
    std::vector<std::uint32_t> labels(item_count);
    std::iota(labels.begin(), labels.end(), 0U);
    for (std::uint32_t step = 0; step < static_cast<std::uint32_t>(round); ++step) {
      const auto [first, second] = next_pair(random, round, step);
      ASSERT_EQ(sets.unite(first, second), labels[first] != labels[second]);
      const auto [kept, lost] = std::minmax({labels[first], labels[second]});
      std::ranges::replace(labels, lost, kept);
    }
    sets.flatten();
    for (std::uint32_t item = 0; item < item_count; ++item)
      ASSERT_EQ(sets.parent(item), labels[item]);
  }
}

TEST(OffsetSets, AgreesWithMovingEveryPoint) {
  using Outcome = OffsetSets::Outcome;
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const std::int64_t unit = round % 4 < 2 ? 1 : 100'000'000;
    const std::int64_t widest = 10 * unit;
    OffsetSets sets(item_count, static_cast<std::int32_t>(widest));
    std::vector<std::uint32_t> labels(item_count);
    std::iota(labels.begin(), labels.end(), 0U);
    std::vector<std::int64_t> positions(item_count);
    for (std::uint32_t step = 0; step < 150; ++step) {
      const auto [left, right] = next_pair(random, round, step);
      const std::int64_t distance = round % 5 == 0 ? 0 : random.between(0, 3) * unit;
      const std::int64_t shift = positions[left] + distance - positions[right];
      Outcome expected = shift == 0 ? Outcome::holds : Outcome::contradicts;
      if (labels[left] != labels[right]) {
        std::vector<std::pair<std::int64_t, std::uint32_t>> joined;
        for (std::uint32_t point = 0; point < item_count; ++point) {
          if (labels[point] == labels[left]) joined.emplace_back(positions[point], point);
          if (labels[point] == labels[right]) joined.emplace_back(positions[point] + shift, point);
        }
        const auto [low, high] = std::ranges::minmax(joined);
        expected = high.first - low.first > widest ? Outcome::too_wide : Outcome::holds;
        if (expected == Outcome::too_wide) joined.clear();
        for (const auto& [position, point] : joined) {
          positions[point] = position - low.first;
          labels[point] = low.second;
        }
      }
      ASSERT_EQ(sets.relate(left, right, distance), expected);
    }
    for (std::uint32_t point = 0; point < item_count; ++point) {
      ASSERT_EQ(sets.from_left(point), positions[point]);
    }
  }
}

}  // namespace
}  // namespace upsolve::algo
