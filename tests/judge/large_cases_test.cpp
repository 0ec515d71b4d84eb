// Which large inputs a blind search tries, and how it runs them.
#include <algorithm>
#include <set>

#include "tests/judge/judging.hpp"

namespace upsolve::judge {
namespace {

class LargeCases : public Judging {
 protected:
  LargeCases() {
    task_.problem = problem::describe_problem("n:1..20000; a[n]:1..1e6");
    options_.cases = 200;
    options_.learns = false;
    options_.wants_causes = false;
  }
};

bool is_all(const Call& call, std::size_t first, std::int64_t value) {
  const std::vector<std::int64_t> numbers = numbers_in(call.input);
  return std::all_of(numbers.begin() + static_cast<std::ptrdiff_t>(first), numbers.end(),
                     [&](std::int64_t number) { return number == value; });
}

bool is_warm_and_long(const Call& call) {
  return call.warm && call.input.size() > longest_routine_input;
}

TEST_F(LargeCases, RunWarmAtMiddlingSizesAndFreshAtTheMaximum) {
  int solution_runs = 0;
  int reference_runs = 0;
  use_reference([&](const Call& call) {
    reference_runs += is_warm_and_long(call) ? 1 : 0;
    return adds(call);
  });
  const Report report = judge([&](const Call& call) {
    solution_runs += is_warm_and_long(call) ? 1 : 0;
    EXPECT_FALSE(call.warm && count_of(call) >= 19999);
    return adds(call);
  });
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_GT(solution_runs, 0);
  EXPECT_GT(reference_runs, 0);
}

TEST_F(LargeCases, FailOnlyIfAFreshProcessDoes) {
  int wrong_runs = 0;
  const Report report = judge(errs_where([&](const Call& call) {
    wrong_runs += is_warm_and_long(call) ? 1 : 0;
    return is_warm_and_long(call);
  }));
  EXPECT_GT(wrong_runs, 0);
  EXPECT_EQ(report.verdict, Verdict::accepted);
}

TEST_F(LargeCases, HaveEqualValuesAtALengthThatIsNotRound) {
  const Report report = judge(errs_where([](const Call& call) {
    return count_of(call) > 19000 && count_of(call) % 2 == 1 && is_all(call, 1, 1'000'000);
  }));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->stage, Stage::max);
}

TEST_F(LargeCases, PairTheLowestNegativeValuesWithTheLeastAndTheGreatestCount) {
  task_.problem = problem::describe_problem("n:1..2000 m:1..n; a[n]:-1e5..1e5");
  std::set<std::int64_t> counts;
  static_cast<void>(judge([&](const Call& call) {
    if (count_of(call) >= 1999 && is_all(call, 2, -100'000))
      counts.insert(numbers_in(call.input)[1]);
    return adds(call);
  }));
  EXPECT_THAT(counts, testing::Contains(1));
  EXPECT_THAT(counts, testing::Contains(testing::Ge(1999)));
}

}  // namespace
}  // namespace upsolve::judge
