// How a timed search spends its time when some cases are slow.
#include <algorithm>

#include "tests/judge/judging.hpp"

namespace upsolve::judge {
namespace {

using Cost = std::function<double(const Call& call)>;

Behaviour taking(Cost seconds, Behaviour behaviour = adds) {
  return [seconds = std::move(seconds), behaviour = std::move(behaviour)](const Call& call) {
    return Reply{behaviour(call).output, seconds(call)};
  };
}

std::uint64_t cases_of(const Report& report, Stage stage) {
  const auto found = std::ranges::find(report.stages, stage, &StageReport::stage);
  return found == report.stages.end() ? 0 : found->cases;
}

class Spending : public Judging {
 protected:
  Spending() {
    task_.problem = problem::describe_problem("@time-limit 8\nn:1..3000; a[n]:1..100");
    options_.budget = 10;
    options_.learns = false;
    options_.wants_causes = false;
  }
};

TEST_F(Spending, LeavesOutMostOfAStagesSlowCases) {
  int quick = 0;
  int slow = 0;
  const Report report = judge(taking([&](const Call& call) {
    if (count_of(call) <= 40) ++(count_of(call) > 8 ? slow : quick);
    return count_of(call) > 8 ? 0.1 : 0.001;
  }));
  // Two in five would be slow, and leave time for about a hundred.
  EXPECT_GT(cases_of(report, Stage::small), 500U);
  EXPECT_GT(slow, 5);
  EXPECT_GT(quick, 20 * slow);
}

TEST_F(Spending, LeavesOutNoneOfACountOfCases) {
  const auto is_long = [](const Call& call) { return count_of(call) > 8; };
  std::vector<std::string> inputs[2];
  options_.cases = 300;
  options_.warm = false;
  for (const int way : {0, 1}) {
    static_cast<void>(judge(taking([&](const Call& call) {
      inputs[way].push_back(call.input);
      return way == 1 && is_long(call) ? 0.1 : 0.001;
    })));
  }
  EXPECT_EQ(inputs[0], inputs[1]);
}

TEST_F(Spending, TriesSmallCasesOfASlowProgramBeforeOneThatTakesAllTheTime) {
  const Report report =
      judge(taking([](const Call& call) { return count_of(call) > 200 ? 7 : 0.6; }));
  EXPECT_GE(cases_of(report, Stage::small), 3U);
  EXPECT_GE(cases_of(report, Stage::large), 1U);
  EXPECT_GE(cases_of(report, Stage::max), 1U);
}

TEST_F(Spending, GivesSlowMaximalCasesTheirDueAndNoMore) {
  const Report report =
      judge(taking([](const Call& call) { return count_of(call) == 3000 ? 1.5 : 0.001; }));
  EXPECT_EQ(cases_of(report, Stage::max), 4U);
  EXPECT_GT(cases_of(report, Stage::small), 1000U);
}

TEST_F(Spending, KeepsTheOtherStagesTimeAfterOneCaseHasTakenMostOfIt) {
  options_.budget = 6;
  const Report report =
      judge(taking([](const Call& call) { return count_of(call) == 3000 ? 7 : 0.001; }));
  EXPECT_EQ(cases_of(report, Stage::max), 2U);
  EXPECT_GT(cases_of(report, Stage::small), 800U);
  EXPECT_LT(machine_.now(), 14 + options_.budget);
}

TEST_F(Spending, WaitsForAReferenceThatIsNoSlowerThanTheSolution) {
  const Cost slow_at_maximum = [](const Call& call) { return count_of(call) == 3000 ? 4 : 0.001; };
  use_reference(taking(slow_at_maximum));
  const Report report = judge(
      taking(slow_at_maximum, errs_where([](const Call& call) { return count_of(call) == 3000; })));
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_THAT(report.notes, IsEmpty());
}

TEST_F(Spending, ForgivesTheReferenceASmallInputThatIsSlowForTheSolutionToo) {
  const Cost slow_past_five = [](const Call& call) { return count_of(call) > 5 ? 1.4 : 0.001; };
  use_reference(taking(slow_past_five));
  const Report report = judge(
      taking(slow_past_five, errs_where([](const Call& call) { return count_of(call) == 3000; })));
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
}

TEST_F(Spending, DoesNotWaitAgainForABruteForce) {
  std::multiset<std::string> asked;
  use_reference(taking([&](const Call& call) {
    if (count_of(call) > 20 && !call.warm) asked.insert(call.input);
    return count_of(call) > 20 ? forever : 0.001;
  }));
  const Report report =
      judge(taking([](const Call& call) { return count_of(call) == 3000 ? 1 : 0.001; }));
  EXPECT_EQ(report.verdict, Verdict::accepted);
  ASSERT_THAT(asked, testing::Not(IsEmpty()));
  for (const std::string& input : asked) EXPECT_EQ(asked.count(input), 1U);
}

}  // namespace
}  // namespace upsolve::judge
