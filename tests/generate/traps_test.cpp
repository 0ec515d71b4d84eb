#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <unordered_set>

#include "generate/generate.hpp"
#include "sample/collisions.hpp"
#include "sample/pivots.hpp"
#include "tests/format/corpus.hpp"

namespace upsolve::generate {
namespace {

using Numbers = std::vector<std::int64_t>;

/// The traps take their turns after this many extremes.
constexpr std::uint64_t first_trap_turn = 12;

std::vector<std::string_view> trap_names(const std::string& source) {
  std::vector<std::string_view> names;
  const problem::Problem problem = problem::describe_problem(source);
  for (const Trap& trap : problem.plan->traps) names.push_back(trap.name);
  return names;
}

/// The input of that trap's own turn, which must be among the first two dozen.
std::string trapped(const std::string& source, std::string_view name, std::int64_t cap,
                    std::uint64_t seed = 1) {
  const problem::Problem problem = problem::describe_problem(source);
  for (std::uint64_t variant = first_trap_turn; variant < 24; ++variant) {
    const Request request{.seed = seed, .variant = variant, .size = Size::max, .cap = cap};
    if (input_style(problem, request) == name) return generate_input(problem, request);
  }
  ADD_FAILURE() << source << " has no " << name;
  return "0 0\n";
}

Numbers trapped_numbers(const std::string& source, std::string_view name, std::int64_t cap,
                        std::size_t skipped = 1, std::uint64_t seed = 1) {
  Numbers numbers = problem::numbers_of(trapped(source, name, cap, seed));
  numbers.erase(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(skipped));
  return numbers;
}

std::vector<std::string> tokens_in(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> tokens;
  for (std::string token; stream >> token;) tokens.push_back(token);
  return tokens;
}

TEST(Traps, TakeNoTurnWhereTheyHaveNoRoom) {
  using testing::ElementsAre;
  EXPECT_THAT(trap_names("n:1..8; a[n]:-100..100"), ElementsAre());
  EXPECT_THAT(trap_names("n:1..2e5; a[n]:1..1e9 sorted"), ElementsAre());
  EXPECT_THAT(trap_names("n:1..2e5; a[n]:1..1e9 where a % 2 == 0"), ElementsAre());
  EXPECT_THAT(trap_names("n:1..2e5; a[n]:1..1e9; sum a <= 1e9"), ElementsAre());
  EXPECT_THAT(trap_names("n:2..2e5; n-1 * u,v:1..n tree"), ElementsAre());
  EXPECT_THAT(trap_names("n:2..2e5; n-1 * u,v:1..n tree; x:1..n"),
              testing::Each(testing::StartsWith("one-among")));
  EXPECT_THAT(trap_names("n:1..2e5; a[n]:1..n distinct"),
              testing::Each(testing::StartsWith("against-")));
}

TEST(Traps, CountUpFromZeroWhereTheRangeStartsThere) {
  Numbers counted(50);
  std::iota(counted.begin(), counted.end(), 0);
  EXPECT_EQ(trapped_numbers("n:1..50; a[n]:0..50", "counting-up", 50), counted);
}

TEST(Traps, PutNearlyAllPointsOnOneLine) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Numbers at =
        trapped_numbers("n:3..30; n * x,y:-1e9..1e9 distinct(x,y)", "on-one-line", 30, 1, seed);
    int on_line = 0;
    for (std::size_t x = 0; x < at.size(); x += 2)
      on_line += (at[x] - at[20]) * (at[23] - at[21]) == (at[x + 1] - at[21]) * (at[22] - at[20]);
    EXPECT_GE(on_line, 28);
  }
}

TEST(Traps, SeldomBreakARule) {
  std::size_t laid = 0;
  std::size_t lost = 0;
  for (const std::string& source : test::corpus("real.txt")) {
    const problem::Problem problem = problem::describe_problem(source);
    for (std::uint64_t turn = 0; turn < problem.plan->traps.size(); ++turn, ++laid) {
      const Request request{.variant = first_trap_turn + turn, .size = Size::max, .cap = 40};
      lost += generate(*problem.plan, request).lost_its_trap ? 1 : 0;
    }
  }
  EXPECT_GT(laid, 100);
  EXPECT_LE(50 * lost, laid);
}

TEST(Traps, MakeNearlyEveryPairCount) {
  const std::string source = "n:1..2e5 k:-1e9..1e9; a[n]:-1e9..1e9";
  EXPECT_EQ(trapped(source, "zeros", 4), "4 0\n0 0 0 0\n");
  EXPECT_EQ(trapped(source, "counting-up", 4), "4 1\n1 2 3 4\n");
  EXPECT_EQ(trapped("n:1..2e5; a[n]:1..n", "path-into-cycle", 6), "6\n2 3 4 5 6 4\n");
}

TEST(Traps, FillOneBucket) {
#ifndef __GLIBCXX__
  GTEST_SKIP() << "the sizes are libstdc++'s";
#endif
  for (const std::string rule : {"", " distinct"}) {
    std::unordered_set<std::int64_t> table;
    std::size_t steps = 0;
    for (const std::int64_t key :
         trapped_numbers("n:1..2e5; a[n]:1..1e9" + rule, "one-bucket", 1200)) {
      table.insert(key);
      steps += table.bucket_size(table.bucket(key));
    }
    // Other keys take about two steps each.
    EXPECT_GT(steps, 50 * 1200) << rule;
  }
}

/// The slots that CPython looks at to find the last key, in a table of that size.
std::size_t probes_for_last(const Numbers& keys, std::uint64_t slots, std::uint64_t neighbours) {
  std::vector<bool> taken(slots);
  std::size_t probes = 0;
  for (const std::int64_t key : keys) {
    auto perturbation = static_cast<std::uint64_t>(key);
    std::uint64_t slot = perturbation % slots;
    std::uint64_t ahead = 0;
    for (probes = 0; taken[slot + ahead]; ++probes) {
      if (slot + neighbours < slots && ahead++ < neighbours) continue;
      ahead = 0;
      slot = (5 * slot + 1 + (perturbation >>= 5)) % slots;
    }
    taken[slot + ahead] = true;
  }
  return probes;
}

TEST(Traps, FillOneProbePathOfADictAndASet) {
  const sample::Collisions found = sample::one_probe_path({1, 1'000'000'000}, 3000);
  ASSERT_THAT(found.keys.size(), testing::AllOf(testing::Gt(2048 / 3), testing::Lt(2048 * 3 / 5)));
  EXPECT_GT(probes_for_last(found.keys, 2048, 0), 600);
  EXPECT_GT(probes_for_last(found.keys, 2048, 9), 600);
  EXPECT_EQ(trapped_numbers("n:1..2e5; a[n]:1..1e9", "one-probe-path", 3000).back(),
            found.keys.back());
}

TEST(Traps, GivePointsOneJavaHash) {
  const Numbers points =
      trapped_numbers("n:1..2e5; n * x,y:-1e9..1e9 distinct", "one-pair-hash", 50);
  ASSERT_EQ(points.size(), 100);
  for (std::size_t at = 0; at < points.size(); at += 2) {
    EXPECT_EQ(31 * points[at] + points[at + 1], 31 * points[0] + points[1]);
  }
}

TEST(Traps, GiveWordsOneHash) {
  const auto hash = [](const std::string& word, std::uint64_t base) {
    return std::accumulate(word.begin(), word.end(), std::uint64_t{0},
                           [&](std::uint64_t sum, char letter) { return sum * base + letter; });
  };
  for (const char* word : {"[a-z]{1..10}", "[A-Za-z]{2}", "[0-9]{12}", "[ab]{70}", "[a-z]{1100}"}) {
    const auto words = tokens_in(trapped(fmt::format("2 * s:{}", word), "one-word-hash", 2000));
    EXPECT_NE(words[0], words[1]) << word;
    EXPECT_EQ(hash(words[0], 31) << 32, hash(words[1], 31) << 32) << word;
    EXPECT_EQ(hash(words[0], 1'000'003) == hash(words[1], 1'000'003), words[0].size() > 1024);
  }
}

/// The depth of a quicksort with Hoare's partition.
std::size_t sorting_depth(Numbers& values, std::int64_t first, std::int64_t last) {
  if (first >= last) return 0;
  const auto at = [&](std::int64_t place) -> auto& {
    return values[static_cast<std::size_t>(place)];
  };
  const auto [low, high] = std::minmax({at(first), at(last)});
  const std::int64_t pivot = std::clamp(at((first + last) / 2), low, high);
  std::int64_t left = first;
  std::int64_t right = last;
  while (left <= right) {
    while (at(left) < pivot) ++left;
    while (at(right) > pivot) --right;
    if (left <= right) std::swap(at(left++), at(right--));
  }
  return 1 + std::max(sorting_depth(values, first, right), sorting_depth(values, left, last));
}

TEST(Traps, DefeatAMedianOfThree) {
  Numbers values = trapped_numbers("n:1..2e5; a[n]:1..n distinct", "against-median-of-three", 601);
  EXPECT_GE(sorting_depth(values, 0, 600), 300);
}

/// Dual-pivot partitions of the greatest part, for as long as each splits off just four values.
std::size_t bad_dual_partitions(Numbers values) {
  const std::size_t last = values.size() - 1;
  std::size_t first = 0;
  for (; last - first >= 47; first += 4) {
    const std::size_t length = last - first + 1;
    const std::size_t step = length / 8 + length / 64 + 1;
    const std::size_t middle = (first + last) / 2;
    const std::int64_t low = values[middle - step];
    const std::int64_t high = values[middle + step];
    if (high != static_cast<std::int64_t>(first) + 3 || values[middle] != low + 1) break;
    values[middle - step] = values[first];
    values[middle + step] = values[last];
    std::size_t less = first + 1;
    std::size_t great = last - 1;
    for (std::size_t at = less; at <= great; ++at) {
      while (values[at] > high && great >= at && values[great] > high) --great;
      if (great < at) break;
      if (values[at] > high) std::swap(values[at], values[great--]);
      if (values[at] < low) std::swap(values[at], values[less++]);
    }
    values[last] = values[great + 1];
  }
  return first / 4;
}

TEST(Traps, DefeatTwoPivotsOfFive) {
  EXPECT_GE(bad_dual_partitions(against_quicksort(sample::Pivot::two_of_five, 1000)), 235);
}

using Neighbours = std::map<std::int64_t, std::vector<std::pair<std::int64_t, std::int64_t>>>;

/// The edges that a search for shortest ways from vertex 1 looks at, if `take` picks each vertex.
template <typename Take>
std::size_t relaxations(const Numbers& edges, bool queues_twice, const Take& take) {
  Neighbours neighbours;
  for (std::size_t at = 0; at < edges.size(); at += 3) {
    neighbours[edges[at]].emplace_back(edges[at + 1], edges[at + 2]);
    neighbours[edges[at + 1]].emplace_back(edges[at], edges[at + 2]);
  }
  std::map<std::int64_t, std::int64_t> distances{{1, 0}};
  std::deque<std::pair<std::int64_t, std::int64_t>> queue{{0, 1}};
  std::set<std::int64_t> waiting;
  std::size_t steps = 0;
  while (!queue.empty()) {
    const auto next = take(queue);
    const std::int64_t vertex = next->second;
    queue.erase(next);
    waiting.erase(vertex);
    for (const auto& [other, weight] : neighbours[vertex]) {
      ++steps;
      const std::int64_t distance = distances[vertex] + weight;
      if (distances.contains(other) && distances[other] <= distance) continue;
      distances[other] = distance;
      if (waiting.insert(other).second || queues_twice) queue.emplace_back(distance, other);
    }
  }
  return steps;
}

TEST(Traps, MakeDistancesImproveOften) {
  const std::string source = "n:2..2e5 m:n-1..2e5; m * u,v:1..n w:1..1e9 simple connected";
  const auto oldest = [](auto& queue) { return queue.begin(); };
  const auto nearest = [](auto& queue) { return std::ranges::min_element(queue); };
  const Numbers hub = trapped_numbers(source, "stale-hub", 400, 2);
  EXPECT_GT(relaxations(hub, true, nearest), 25 * 400);
  EXPECT_GT(relaxations(hub, false, oldest), 12 * 400);
  EXPECT_GT(relaxations(trapped_numbers(source, "weighted-grid", 2000, 2), false, oldest),
            12 * 2000);
}

TEST(Traps, LeadAnExtremePathIntoACycleThatBarelyGains) {
  const std::string source = "n:2..8 m:1..16; m * u,v:1..n w:-100..100 simple directed";
  for (const std::int64_t sign : {1, -1}) {
    const Numbers edges =
        trapped_numbers(source, sign > 0 ? "gaining-cycle" : "losing-cycle", 99, 2);
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> weights;
    for (std::size_t at = 0; at < edges.size(); at += 3) {
      weights[{edges[at], edges[at + 1]}] = sign * edges[at + 2];
    }
    EXPECT_EQ(weights.at({1, 2}) + weights.at({2, 3}) + weights.at({3, 4}), -300);
    EXPECT_EQ(weights.at({4, 5}) + weights.at({5, 6}) + weights.at({6, 7}) + weights.at({7, 4}), 1);
  }
}

TEST(Traps, WalkADeepTreeInItsOwnOrder) {
  constexpr std::size_t size = 60;
  for (const bool has_parents : {false, true}) {
    const std::string source = fmt::format("n,q:2..2e5; {}; q * x:1..n",
                                           has_parents ? "p[n-1]:1..index" : "n-1 * u,v:1..n tree");
    for (const std::string_view name : {"queries-in-preorder", "queries-deepest-first"}) {
      const Numbers numbers = trapped_numbers(source, name, size, 2);
      std::map<std::int64_t, std::size_t> depths{{1, 0}};
      for (std::size_t step = 0; step < size * (size - 1); ++step) {
        const std::size_t edge = step % (size - 1);
        const std::int64_t one = numbers[has_parents ? edge : 2 * edge];
        const auto other =
            has_parents ? static_cast<std::int64_t>(edge) + 2 : numbers[2 * edge + 1];
        if (depths.contains(one)) depths.emplace(other, depths[one] + 1);
        if (depths.contains(other)) depths.emplace(one, depths[other] + 1);
      }
      const Numbers queries(numbers.end() - size, numbers.end());
      EXPECT_EQ(std::set(queries.begin(), queries.end()).size(), size);
      std::size_t deepest = 0;
      for (std::size_t at = 1; at < size; ++at) {
        const std::size_t before = depths.at(queries[at - 1]);
        EXPECT_LE(depths.at(queries[at]), before + (name == "queries-in-preorder" ? 1 : 0));
        deepest = std::max(deepest, before);
      }
      EXPECT_GT(deepest, size / 6);
    }
  }
}

TEST(Traps, NestSlideAndTileRanges) {
  for (const char* source :
       {"n:1..2e5; n * l:1..1e9 r:l..1e9", "n:1..99; n * l,r:0..99 where l < r"}) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
      const auto sorted = [&](std::string_view name) {
        const Numbers ends = trapped_numbers(source, name, 9, 1, seed);
        std::map<std::int64_t, std::int64_t> ranges;
        for (std::size_t at = 0; at < ends.size(); at += 2) ranges[ends[at]] = ends[at + 1];
        return std::vector<std::pair<std::int64_t, std::int64_t>>(ranges.begin(), ranges.end());
      };
      const auto nested = sorted("nested-ranges");
      const auto sliding = sorted("sliding-ranges");
      const auto adjacent = sorted("adjacent-ranges");
      for (std::size_t at = 1; at < 9; ++at) {
        EXPECT_LT(nested.at(at).second, nested[at - 1].second);
        EXPECT_EQ(sliding.at(at).second - sliding[at].first, sliding[0].second - sliding[0].first);
        EXPECT_THAT(adjacent.at(at).first - adjacent[at - 1].second, testing::AnyOf(0, 1));
      }
    }
  }
}

TEST(Traps, RelateWords) {
  std::set<std::string> seen;
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    for (const std::string_view name : {"parts-of-words", "edited-words"}) {
      const auto words = tokens_in(trapped("s:[a-z]{1..30}; t:[a-z]{1..40}", name, 30, seed));
      const std::string& s = words[0];
      const std::string& t = words[1];
      if (s == t) continue;
      if (s.starts_with(t)) seen.insert("prefix");
      if (s.ends_with(t)) seen.insert("suffix");
      if (s.substr(1, s.size() - 2).find(t) != s.npos) seen.insert("part");
      if (t == std::string(s.rbegin(), s.rend())) seen.insert("reversal");
      if (t.size() == s.size() && (s + s).find(t) != s.npos) seen.insert("rotation");
      for (std::size_t at = 0; at < t.size(); ++at) {
        if (std::string(t).erase(at, 1) == s) seen.insert("insertion");
      }
    }
  }
  EXPECT_THAT(seen, testing::SizeIs(6));
}

TEST(Traps, MoveABreakBetweenTokens) {
  for (const char* line : {"s,t:[a-z]{1..10}", "x,y:1..1e9 distinct", "a[2]:0..999"}) {
    const std::string text = trapped(fmt::format("n:1..99; n * {}", line), "moved-breaks", 6);
    const std::vector<std::string> tokens = tokens_in(text);
    std::map<std::string, std::set<std::string>> starts;
    for (std::size_t at = 1; at < tokens.size(); at += 2) {
      starts[tokens[at] + tokens[at + 1]].insert(tokens[at]);
    }
    EXPECT_THAT(starts, testing::Contains(testing::Pair(testing::_, testing::SizeIs(2)))) << text;
  }
}

TEST(Traps, GiveEachScalarEachMagnitudeAmongZeros) {
  const problem::Problem problem = problem::describe_problem("n:1..9 x,y:0..1e18; a[n]:0..1e9");
  for (const Size size : {Size::small, Size::large, Size::max}) {
    std::set<std::pair<bool, int>> magnitudes;
    for (std::uint64_t variant = 0; variant < 2000; ++variant) {
      const Numbers numbers =
          problem::numbers_of(generate_input(problem, {.variant = variant, .size = size}));
      const auto [low, high] = std::minmax(numbers[1], numbers[2]);
      if (low > 2 || high < 256 || numbers.back() > 2) continue;
      magnitudes.emplace(low == numbers[1], std::bit_width(static_cast<std::uint64_t>(high)) / 16);
    }
    EXPECT_EQ(magnitudes.size(), 8);
  }
}

TEST(Traps, HardlyRepeatALoneNumber) {
  const problem::Problem problem = problem::describe_problem("x:1..1e15");
  for (const Size size : {Size::small, Size::large, Size::max}) {
    std::set<std::string> inputs;
    for (std::uint64_t variant = 0; variant < 100; ++variant) {
      inputs.insert(generate_input(problem, {.variant = variant, .size = size}));
    }
    EXPECT_GE(inputs.size(), 90);
  }
  const auto full = [&](std::uint64_t variant) {
    return generate_input(problem, {.variant = variant, .size = Size::max});
  };
  EXPECT_EQ(full(0), "1000000000000000\n");
  EXPECT_EQ(full(2), "999999999999989\n");
  EXPECT_EQ(trapped("x:1..1e9 k:1..5", "greatest-prime", INT64_MAX).substr(0, 10), "999999937 ");
}

}  // namespace
}  // namespace upsolve::generate
