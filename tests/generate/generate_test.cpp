#include "generate/generate.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "base/hash.hpp"
#include "sample/interval.hpp"
#include "tests/format/corpus.hpp"

namespace upsolve::generate {
namespace {

using problem::describe_problem;
using problem::numbers_of;
using testing::HasSubstr;

std::string full_input(const std::string& description, std::uint64_t variant,
                       std::optional<std::int64_t> cap = {}) {
  return generate_input(describe_problem(description),
                        {.variant = variant, .size = Size::max, .cap = cap});
}

std::set<std::string> first_lines(const std::string& description) {
  std::set<std::string> lines;
  for (std::uint64_t variant = 0; variant < 12; ++variant) {
    lines.emplace(split_lines(full_input(description, variant)).front());
  }
  return lines;
}

std::string obstacle(const std::string& description) {
  try {
    static_cast<void>(full_input(description, 0));
  } catch (const WorkError& error) {
    return error.what();
  }
  return "";
}

TEST(Interval, EnclosesEveryResult) {
  Random random(1);
  for (int round = 0; round < 20000; ++round) {
    const auto op = static_cast<format::Op>(random.between(
        static_cast<int>(format::Op::add), static_cast<int>(format::Op::greater_equal)));
    const std::int64_t left = random.between(-9, 9);
    const std::int64_t right = random.between(-9, 9);
    const Interval lefts{left - random.between(0, 3), left + random.between(0, 3)};
    const Interval rights{right - random.between(0, 3), right + random.between(0, 3)};
    const std::optional<Wide> result = compute(op, left, right);
    ASSERT_TRUE(!result || apply(op, lefts, rights).holds(*result))
        << static_cast<int>(op) << ' ' << left << ' ' << right;
  }
}

/// The generator validates what it returns, so a builder's fault shows only as a second attempt.
TEST(Generate, BuildsNothingThatTheValidatorRefuses) {
  std::vector<std::string> descriptions = test::corpus();
  for (std::uint64_t seed = 1000; seed < (test::slow_build ? 1020 : 1200); ++seed) {
    descriptions.push_back(test::random_description(seed));
  }
  std::uint64_t variant = 0;
  for (const std::string& source : descriptions) {
    SCOPED_TRACE(source);
    const problem::Problem problem = describe_problem(source);
    for (int round = 0; round < (test::slow_build ? 2 : 12); ++round, ++variant) {
      for (const Size size : {Size::tiny, Size::small, Size::max}) {
        const Request request{
            .seed = 7, .variant = variant % 23, .size = size, .cap = 1 + variant % 90};
        const Generated made = generate(*problem.plan, request);
        EXPECT_EQ(made.refusals, 0) << made.text;
        ASSERT_TRUE(size != Size::tiny || made.text.size() < 1500) << made.text;
      }
    }
    if (test::slow_build) continue;
    const Size size = ++variant % 3 == 0 ? Size::max : Size::large;
    EXPECT_EQ(generate(*problem.plan, {.variant = variant % 14, .size = size}).refusals, 0);
  }
}

TEST(Generate, BuildsRealProblemsWithoutTheValidatorsHelp) {
  for (const std::string& source : test::corpus("real.txt")) {
    const problem::Problem problem = describe_problem(source);
    for (std::uint64_t variant = 0; variant < (test::slow_build ? 1 : 6); ++variant) {
      for (const Size size : {Size::tiny, Size::small, Size::max}) {
        const Request request{.variant = variant, .size = size, .cap = 100};
        EXPECT_EQ(generate(*problem.plan, request).refusals, 0) << source;
      }
    }
  }
}

TEST(Generate, CountsWhatTheValidatorRefuses) {
  // The builder sorts last, which may undo a condition on neighbours.
  const problem::Problem problem =
      describe_problem("9 * x,y:1..99 sorted(y) where index != 2 or x > x[1]");
  unsigned refusals = 0;
  for (std::uint64_t variant = 0; variant < 100; ++variant) {
    refusals += generate(*problem.plan, {.variant = variant}).refusals;
  }
  EXPECT_GT(refusals, 0);
}

TEST(Generate, GivesTheSameBytesOnAnyMachine) {
  std::string all;
  for (const std::string& source : test::corpus()) {
    for (const Size size : {Size::tiny, Size::small, Size::max}) {
      all += generate_input(describe_problem(source),
                            {.seed = 5, .variant = 3, .size = size, .cap = 50});
    }
  }
  // A change to the generator may change this. A compiler, a library or an optimiser may not.
  EXPECT_EQ(hash_name(all), "b21cf6c8a04b543c219e355872b82ca6");
}

TEST(Generate, ReachesTheSizeBoundsExactly) {
  using Lines = std::set<std::string>;
  EXPECT_EQ(first_lines("n:2..500 m:1..900; m * u,v:1..n simple connected"), Lines{"500 900"});
  EXPECT_EQ(first_lines("n:2..100; n-1 * c:2..n w[c]:1..n distinct; sum c <= 200"), Lines{"100"});
  EXPECT_EQ(full_input("s,t:[a-z]{1..100} where s == t", 0).size(), 202);
  EXPECT_EQ(first_lines("x:1,2,6,24,720"), Lines{"720"});
  EXPECT_EQ(first_lines("n:2..20 m:1..1e5; m * u,v:1..n simple"), Lines{"20 190"});
  EXPECT_EQ(first_lines("n:1..20 m:1..1e5; m * l:1..n r:l..n distinct"), Lines{"20 210"});
  EXPECT_EQ(first_lines("n:1..1e5; a[n]:1..300 distinct"), Lines{"300"});
  EXPECT_EQ(first_lines("n:1..500; p[n]:1..n distinct where p != index"), Lines{"500"});
  EXPECT_EQ(first_lines("h,w:1..900 where h*w <= 900; h * g:[.#]{w}"),
            (Lines{"1 900", "30 30", "900 1"}));
  EXPECT_EQ(first_lines("a,b,c:0..100 where a+b+c == 100"),
            (Lines{"100 0 0", "0 100 0", "0 0 100"}));
  EXPECT_EQ(first_lines("p:1..1e9 where prime(p)"), Lines{"999999937"});
}

TEST(Generate, SplitsATotalInEachExtremeWay) {
  std::set<std::pair<std::int64_t, std::int64_t>> shapes;
  for (std::uint64_t variant = 0; variant < 12; ++variant) {
    const auto numbers =
        numbers_of(full_input("t:1..50; t *; n:1..1000; a[n]:1..9; sum n <= 1000", variant));
    EXPECT_EQ(std::ssize(numbers), 1 + numbers[0] + 1000);
    shapes.emplace(numbers[0], numbers[1]);
  }
  EXPECT_THAT(shapes, testing::IsSupersetOf({std::pair(1, 1000), {50, 20}, {50, 951}}));
}

TEST(Generate, HasPathsAndStarsAmongTheFirstVariantsUnderAnyCap) {
  const std::string tree = "n:2..2e5; n-1 * u,v:1..n tree";
  EXPECT_EQ(full_input(tree, 1, 5), "5\n1 2\n2 3\n3 4\n4 5\n");
  EXPECT_EQ(full_input(tree, 2, 4), "4\n1 2\n1 3\n1 4\n");
  EXPECT_EQ(full_input(tree, 2, 1), "2\n1 2\n");
  EXPECT_EQ(full_input("n:1..18; a[2^n]:7..7", 0, 5), "2\n7 7 7 7\n");
  EXPECT_EQ(full_input("n:1..1e5 k:0..n-1", 2, 777), "777 0\n");
}

TEST(Generate, MixesStylesAtSmallSizes) {
  const problem::Problem problem = describe_problem("n:1..1e5; a[n]:-1e9..1e9");
  std::map<std::string, int> seen;
  std::set<std::int64_t> sizes;
  for (std::uint64_t variant = 0; variant < 600; ++variant) {
    std::vector<std::int64_t> values = numbers_of(generate_input(problem, {.variant = variant}));
    sizes.insert(values[0]);
    values.erase(values.begin());
    if (values.size() < 4) continue;
    const auto [least, most] = std::ranges::minmax(values);
    seen["equal"] += least == most;
    seen["modest"] += least < 0 && most > 0 && most - least < 12;
    seen["bounds"] += least == -1'000'000'000 && most == 1'000'000'000;
    seen["large"] += least > 999'999'000;
    seen["ascending"] += least != most && std::ranges::is_sorted(values);
    seen["descending"] += least != most && std::ranges::is_sorted(values, std::greater());
    seen["palindrome"] +=
        least != most && std::equal(values.begin(), values.end(), values.rbegin());
  }
  for (const auto& [style, count] : seen) EXPECT_GE(count, 4) << style;
  EXPECT_GE(sizes.size(), 20);
  EXPECT_LE(*sizes.rbegin(), 50);
}

TEST(Generate, MakesTheCoincidencesThatChanceDoesNot) {
  const auto some = [](const std::string& source, Size size, const auto& holds) {
    const problem::Problem problem = describe_problem(source);
    for (std::uint64_t variant = 0; variant < 2000; ++variant) {
      if (holds(generate_input(problem, {.variant = variant, .size = size}))) return true;
    }
    return false;
  };
  EXPECT_TRUE(some("s[4]:[a-z]{5} once snuke", Size::small,
                   [](const std::string& row) { return row.find("sn uke") != std::string::npos; }));
  EXPECT_TRUE(some("n:1..1e18", Size::large, [](const std::string& text) {
    const std::int64_t next = std::stoll(text) + 1;
    const std::int64_t root = std::llround(std::sqrt(next));
    return root > 100'000'000 && root % 2 == 1 && root * root == next;
  }));
  EXPECT_TRUE(some("a[40]:1..10^24", Size::large, [](const std::string& text) {
    return text.find(" 18446744073709551616 ") != std::string::npos;
  }));
  EXPECT_TRUE(some("s:[?A-Za-z]{30}", Size::small, [](const std::string& text) {
    return std::set(text.begin(), text.end()) == std::set{'?', 'A', 'a', '\n'};
  }));
  EXPECT_TRUE(some("a[4]:1..1e9", Size::large, [](const std::string& text) {
    std::vector<std::int64_t> values = numbers_of(text);
    std::ranges::sort(values);
    return values[0] == 1 && values[1] > 10'000'000 && values[3] < 990'000'000 &&
           std::ranges::adjacent_find(values) == values.end();
  }));
  EXPECT_THAT(full_input("n:1..300; p[n]:1..n distinct", 5), testing::StartsWith("300\n257 258 "));
}

TEST(Generate, NamesWhatCannotBeMet) {
  EXPECT_THAT(obstacle("n:5..9; a[n]:1..3 distinct"), HasSubstr("'distinct'"));
  EXPECT_THAT(obstacle("a,b:1..9 where a+b == 99"), HasSubstr("a+b == 99"));
  EXPECT_THAT(obstacle("n:3..9; n * u,v:1..n tree"), HasSubstr("'tree'"));
  EXPECT_THAT(obstacle("n:2..9; a[n]:5..9; sum a <= 9"), HasSubstr("sum a <= 9"));
  EXPECT_THAT(obstacle("s:[ab]{1} once S G"), HasSubstr("once"));
  EXPECT_THAT(obstacle("n:1..1e9; a[n]:1..9"), HasSubstr("the limit of 10000000 numbers"));
}

TEST(Generate, FitsAMaximumThatHasNoTotalOnRequest) {
  const std::string source = "t:1..1e5; t *; n:1..2000; a[n]:1..9";
  EXPECT_THAT(obstacle(source), HasSubstr("sum n <= 2e5"));
  const auto start = [&](std::uint64_t variant) {
    return generate_input(describe_problem(source),
                          {.variant = variant, .size = Size::max, .fit = true})
        .substr(0, 7);
  };
  EXPECT_EQ(start(0), "1\n2000\n");
  if (test::slow_build) return;
  EXPECT_EQ(start(2), "100000\n");
}

TEST(TinyInputs, AreAllThereAre) {
  const std::pair<std::string, std::size_t> counts[] = {
      {"n:1..4; p[n]:1..n distinct", 1 + 2 + 6 + 24},
      {"n:1..4; n-1 * u:1..n v:u+1..n tree", 1 + 1 + 3 * 2 + 16 * 6},
      {"a:-3..5 b:a..5", 45},
      {"s:[a-e]{0..2}", 31},
      {"2 * g:[.#]{2} once S", 32},
      {"n:1..3; n * d[n]:1..2 symmetric zero-diagonal", 1 + 2 + 8},
      {"1..2 * 1 x:1..3 | stop", 4 + 16},
      {"a[3]:0..4; sum a == 4", 15},
      {"x:1000..1099", 100}};
  for (const auto& [source, count] : counts) {
    const problem::TinyInputs found = tiny_inputs(describe_problem(source), 1000);
    EXPECT_EQ(std::set(found.inputs.begin(), found.inputs.end()).size(), count) << source;
    EXPECT_EQ(found.inputs.size(), count) << source;
    EXPECT_TRUE(found.whole) << source;
  }
}

TEST(TinyInputs, ExtendOneListAndSayWhatTheyCover) {
  const problem::Problem array = describe_problem("n:1..1e5; a[n]:1..1e9");
  const problem::TinyInputs found = tiny_inputs(array, 100);
  EXPECT_EQ(found.inputs.front(), "1\n1\n");
  EXPECT_EQ(found.covered, "lengths up to 3, values up to 4");
  EXPECT_FALSE(found.whole);
  for (const std::string& source : test::corpus()) {
    const problem::Problem problem = describe_problem(source);
    std::vector<std::string> more = tiny_inputs(problem, 30).inputs;
    for (const std::string& input : more) ASSERT_EQ(test::refusal(problem, input), "") << source;
    more.resize(std::min<std::size_t>(more.size(), 10));
    EXPECT_EQ(tiny_inputs(problem, 10).inputs, more) << source;
  }
}

TEST(Scalars, AreListedAndChangedOneAtATime) {
  const problem::Problem problem = describe_problem("n:1..9 k:0..n; a[n]:1..9");
  const std::vector<problem::Scalar> found = scalars(problem, "2 1\n5 6\n");
  ASSERT_EQ(found.size(), 2);
  EXPECT_TRUE(found[0].is_size);
  EXPECT_THAT(found[1], testing::FieldsAre("k", 1, 0, 2, false));
  EXPECT_EQ(with_scalar(problem, "2 1\n5 6\n", "k", 0), "2 0\n5 6\n");
  EXPECT_EQ(with_scalar(problem, "2 1\n5 6\n", "k", 3), std::nullopt);
  EXPECT_EQ(with_scalar(problem, "2 1\n5 6\n", "n", 1), std::nullopt);
  EXPECT_THAT(input_size(problem, "2 1\n5 6\n"), testing::FieldsAre("n", 2));
  EXPECT_THAT(input_size(describe_problem("s:[a-z]{1..9}"), "abc\n"),
              testing::FieldsAre("len(s)", 3));
  EXPECT_EQ(size_bound(describe_problem("t:1..9; t *; n:1..1e6; a[n]:1..1e9; sum n <= 5000")),
            5000);
}

}  // namespace
}  // namespace upsolve::generate
