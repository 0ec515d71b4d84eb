#include "judge/patience.hpp"

#include <gtest/gtest.h>

#include "tests/judge/fake_machine.hpp"

namespace upsolve::judge {
namespace {

/// How many of a hundred such inputs the reference is asked, if it answers none.
int times_asked(ReferencePatience& patience, const Weight& weight,
                Effort effort = Effort::routine) {
  int asked = 0;
  for (int round = 0; round < 100; ++round) asked += patience.seconds_on(weight, effort) ? 1 : 0;
  return asked;
}

TEST(Weigh, CountsTokensAndLetters) {
  const Weight weight = weigh("3 -70\n2.5 abcd -\n");
  EXPECT_EQ(weight.length, 8);
  EXPECT_EQ(weight.magnitude, 70);
}

TEST(ReferencePatience, BlamesTheLengthWhereTheMagnitudeWasEasy) {
  const FakeMachine machine;
  ReferencePatience patience(std::nullopt, machine);
  patience.record({5, 1e9}, Effort::routine, 0.001, true);
  patience.record({30, 1e9}, Effort::routine, 0.5, false);
  EXPECT_EQ(times_asked(patience, {31, 2}), 5);
  EXPECT_EQ(times_asked(patience, {29, 1e9}), 100);
  EXPECT_EQ(times_asked(patience, {31, 2}, Effort::thorough), 100);
}

TEST(ReferencePatience, BlamesTheMagnitudeWhereTheLengthWasEasy) {
  const FakeMachine machine;
  ReferencePatience patience(3, machine);
  patience.record({20, 10}, Effort::routine, 0.001, true);
  patience.record({4, 1e9}, Effort::routine, 3, false);
  EXPECT_EQ(times_asked(patience, {1, 1e9}, Effort::large), 5);
  EXPECT_EQ(patience.seconds_on({1000, 10}, Effort::large), 3);
}

TEST(ReferencePatience, BlamesOnlyTheNumberThatWasGreatInEverySlowInput) {
  const FakeMachine machine;
  ReferencePatience patience(std::nullopt, machine);
  patience.record(weigh("9 9\n"), Effort::routine, 0.001, true);
  patience.record(weigh("200000 1000000000\n"), Effort::routine, 0.5, false);
  EXPECT_FALSE(patience.doubts(weigh("1 1000000000\n")));
  EXPECT_TRUE(patience.doubts(weigh("300000 300000\n")));
  patience.record(weigh("5000 3\n"), Effort::routine, 0.5, false);
  EXPECT_FALSE(patience.doubts(weigh("4999 1000000000\n")));
  EXPECT_TRUE(patience.doubts(weigh("5000 1\n")));
}

TEST(ReferencePatience, BlamesEveryNumberOnceTwoWereSlowAlone) {
  const FakeMachine machine;
  ReferencePatience patience(std::nullopt, machine);
  patience.record(weigh("9 9 9\n"), Effort::routine, 0.001, true);
  patience.record(weigh("5000 1 1\n"), Effort::routine, 0.5, false);
  patience.record(weigh("1 9000 1\n"), Effort::routine, 0.5, false);
  EXPECT_TRUE(patience.doubts(weigh("1 1 5000\n")));
  EXPECT_FALSE(patience.doubts(weigh("4999 4999 4999\n")));
}

TEST(ReferencePatience, SoonStopsExcusingInputsThatAreSlowInAProduct) {
  const FakeMachine machine;
  ReferencePatience patience(std::nullopt, machine);
  patience.record(weigh("9 9\n"), Effort::routine, 0.001, true);
  const double usual = *patience.seconds_on(weigh("9 9\n"), Effort::large);
  patience.record(weigh("5000 5000\n"), Effort::routine, 0.5, false);
  for (const char* input : {"4000 9000\n", "3000 20000\n", "2000 30000\n"}) {
    EXPECT_FALSE(patience.doubts(weigh(input)));
    EXPECT_LT(*patience.seconds_on(weigh(input), Effort::large), usual / 2);
    patience.record(weigh(input), Effort::large, 0.5, false);
  }
  EXPECT_TRUE(patience.doubts(weigh("1000 40000\n")));
}

TEST(ReferencePatience, DropsAGuessThatAnAnswerRefutes) {
  const FakeMachine machine;
  ReferencePatience patience(std::nullopt, machine);
  patience.record({2, 1}, Effort::routine, 1.5, false);
  ASSERT_TRUE(patience.seconds_on({2, 2}, Effort::routine));
  patience.record({2, 2}, Effort::routine, 0.001, true);
  EXPECT_EQ(times_asked(patience, {9, 9}), 100);
}

}  // namespace
}  // namespace upsolve::judge
