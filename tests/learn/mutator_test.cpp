#include "learn/mutator.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "learn/corpus.hpp"
#include "learn/enlarge.hpp"
#include "tests/format/corpus.hpp"

namespace upsolve::learn {
namespace {

using testing::ElementsAre;

problem::Values values_of(const problem::Problem& problem, std::string_view text) {
  return validate_input(problem, text, "", problem::Strictness::strict);
}

std::vector<std::string> some_descriptions() {
  std::vector<std::string> all = joined(test::corpus(), test::corpus("real.txt"));
  Random(1).shuffle(all);
  all.resize(std::min<std::size_t>(all.size(), test::slow_build ? 30 : 150));
  return all;
}

TEST(Constants, AreReadAsProgramsWriteThem) {
  Constants constants;
  constants.add_those_of(
      "int a1[2*10**5 + 7], x2 = 1'000'003LL; y = 1<<20 | 0x3f; z = 1e9+7; w = 2.5e3 - 2;"
      "if (s == \"abc\" || c == '#') // don't\n99999999999999999999 1e400 10**999 0x 3");
  EXPECT_THAT(constants.numbers, ElementsAre(200'000, 200'007, 1'000'003, 1 << 20, 63,
                                             1'000'000'000, 1'000'000'007, 2500, 2498, 3));
  EXPECT_THAT(constants.words, ElementsAre("abc", "#"));
}

TEST(Constants, SurviveAnyText) {
  Random random(1);
  constexpr std::string_view letters = "0019e.x'\"*<+- _a\n\xff";
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    while (!random.one_in(30)) text += letters[random.below(letters.size())];
    Constants constants;
    constants.add_those_of(text);
    ASSERT_THAT(constants.numbers, testing::Each(testing::Ge(3))) << text;
  }
}

TEST(Mutator, WalksThroughManyDifferentValidInputs) {
  Constants constants;
  constants.add_those_of("17 1e9 9e18 'ab' \"((\"");
  std::size_t steps = 0;
  std::size_t different = 0;
  for (const std::string& source : some_descriptions()) {
    const problem::Problem problem = problem::describe_problem(source);
    const Mutator mutator(problem, constants);
    const problem::Values donor = generate_parsed(problem, {.variant = 1}, {}).values;
    problem::Values current = generate_parsed(problem, {}, {}).values;
    Random random(2);
    std::set<std::string> seen;
    for (int step = 0; step < 30; ++step, ++steps) {
      const auto next =
          mutator.mutate({*current, *donor, random.next() >> random.below(64)}, random);
      if (!next) continue;
      ASSERT_EQ(test::refusal(problem, next->text), "") << source;
      seen.insert(next->text);
      current = next->values;
    }
    different += seen.size();
  }
  EXPECT_GT(different, steps * 3 / 4);
}

TEST(Mutator, PutsSeveralOfTheSourcesWordsInOneInput) {
  const problem::Problem problem = problem::describe_problem("3 * w:[a-z]{1..9}");
  const problem::Values input = values_of(problem, "a\nb\nc\n");
  const Constants constants{{}, {"open", "close", "Error"}};
  Random random(4);
  std::set<std::string> seen;
  for (int round = 0; round < 600; ++round) {
    if (const auto next = Mutator(problem, constants).mutate({*input, *input}, random))
      seen.insert(next->text);
  }
  EXPECT_THAT(seen, testing::Contains("open\nopen\nclose\n"));
}

TEST(Mutator, CanKeepEveryLength) {
  const problem::Problem problem = problem::describe_problem("n:1..9; a[n]:1..9; s:[ab]{1..9}");
  const problem::Values input = values_of(problem, "4\n1 2 3 4\nabb\n");
  const problem::Values donor = values_of(problem, "2\n9 9\nbbbbbbb\n");
  const Constants none;
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const auto next = Mutator(problem, none).mutate({*input, *donor, 0, true}, random);
    EXPECT_EQ(next ? next->values->starts : input->starts, input->starts);
  }
}

std::string enlarged(const std::string& source, std::string_view pattern, std::string_view model,
                     Enlarging way) {
  const problem::Problem problem = problem::describe_problem(source);
  Random random(1);
  const auto input =
      enlarge(problem, *values_of(problem, pattern), *values_of(problem, model), way, random);
  return input ? input->text : "nothing";
}

TEST(Enlarge, KeepsAnOutlineOrItsNeighbours) {
  EXPECT_EQ(enlarged("s:[a-z]{1..9}", "abc\n", "zzzzzz\n", Enlarging::stretched), "aabbcc\n");
  EXPECT_EQ(enlarged("s:[a-z]{1..9}", "abc\n", "zzzzzzz\n", Enlarging::tiled), "abcabca\n");
  EXPECT_EQ(enlarged("s:[a-z]{1..19}", "xaabaaby\n", "zzzzzzzzzzzzzzz\n", Enlarging::pumped),
            "xbaabaabaabaaby\n");
  EXPECT_EQ(enlarged("n:1..9; p[n]:1..n distinct", "4\n4 1 2 3\n", "7\n1 2 3 4 5 6 7\n",
                     Enlarging::pumped),
            "7\n7 1 2 3 4 5 6\n");
  EXPECT_EQ(enlarged("h,w:1..4; h * g:[.#]{w}", "2 2\n.#\n##\n", "4 4\n....\n....\n....\n....\n",
                     Enlarging::stretched),
            "4 4\n..##\n..##\n####\n####\n");
  EXPECT_EQ(
      enlarged("q:1..9; q * 1 x:1..9 | 2", "2\n1 7\n2\n", "4\n2\n2\n2\n2\n", Enlarging::repeated),
      "4\n1 7\n2\n1 7\n2\n");
}

TEST(Enlarge, KeepsOrdersAndPlaces) {
  EXPECT_EQ(enlarged("n:1..9; p[n]:1..n distinct", "3\n3 1 2\n", "6\n1 2 3 4 5 6\n",
                     Enlarging::stretched),
            "6\n5 6 1 2 3 4\n");
  EXPECT_EQ(enlarged("n:1..999; a[n]:0..0; l:1..n r:l..n", "3\n0 0 0\n2 3\n", "5\n0 0 0 0 0\n1 1\n",
                     Enlarging::tiled),
            "5\n0 0 0 0 0\n3 5\n");
}

TEST(Enlarge, MostlyGivesAValidInputOfAnyDescription) {
  std::size_t tries = 0;
  std::size_t made = 0;
  for (const std::string& source : some_descriptions()) {
    const problem::Problem problem = problem::describe_problem(source);
    const auto pattern = generate_parsed(problem, {.variant = 2}, {}).values;
    const auto model = generate_parsed(problem, {1, 0, generate::Size::max, 30, true}, {}).values;
    for (const Enlarging way :
         {Enlarging::pumped, Enlarging::stretched, Enlarging::tiled, Enlarging::repeated}) {
      Random random(++tries);
      const auto input = enlarge(problem, *pattern, *model, way, random);
      if (!input) continue;
      ASSERT_EQ(test::refusal(problem, input->text), "") << source;
      ++made;
    }
  }
  EXPECT_GT(made, tries / 2);
}

TEST(Corpus, KeepsTheSameInputsInAnyOrder) {
  std::vector<std::uint64_t> numbers = {0, 1, 2, 3, 4, 5};
  constexpr double scores[] = {1, 5, 2, 5, 0, 3};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random(seed).shuffle(numbers);
    Corpus corpus;
    for (const std::uint64_t number : numbers)
      EXPECT_TRUE(corpus.offer({{Trait::Kind::work, 0, scores[number]}, {}}, number, {}));
    corpus.start_generation();
    EXPECT_FALSE(corpus.offer({{Trait::Kind::work, 0, 5}, {}}, 0, {}));
    EXPECT_EQ(corpus.champions_of(Trait::Kind::work).at(0).birth, std::pair(0UL, 1UL));
    EXPECT_EQ(corpus.champions_of(Trait::Kind::visits).at(0).birth, std::pair(0UL, 0UL));
  }
}

}  // namespace
}  // namespace upsolve::learn
