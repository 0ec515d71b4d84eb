#include <set>

#include "base/scan.hpp"
#include "report/text.hpp"
#include "tests/judge/judging.hpp"

namespace upsolve::judge {
namespace {

class Learning : public Judging {
 protected:
  Learning() { options_.cases = 3000; }

  void describe(const std::string& text) { task_.problem = problem::describe_problem(text); }

  void trace(const std::string& name, Tracing tracing, int sites = 1) {
    machine_.install_traced(folder_.path() + "/" + name, std::move(tracing), sites);
  }

  /// Requires that a blind search of as many cases passes it.
  Failure learned_failure(const Behaviour& behaviour, const std::string& source = "") {
    options_.wants_causes = false;
    options_.learns = false;
    EXPECT_EQ(judge(behaviour, "mine.py", source).verdict, Verdict::accepted);
    options_.learns = true;
    return judge(behaviour, "mine.py", source).failure.value_or(Failure());
  }
};

/// Two conditions on numbers that no source names.
bool opens_lock(const Call& call, Traced& traced) {
  const std::vector<std::int64_t> numbers = numbers_in(call.input);
  return traced.are_equal(numbers[0], 73'912'345) &&
         traced.are_equal(numbers[1] - numbers[0], 5'550'123);
}

const Behaviour errs_behind_lock = errs_where([](const Call& call) {
  Traced unused;
  return opens_lock(call, unused);
});

TEST_F(Learning, ClosesInOnTheSolutionsComparisons) {
  describe("a:1..1e9 b:1..1e9");
  trace("mine.py", opens_lock);
  const Failure failure = learned_failure(errs_behind_lock);
  EXPECT_EQ(failure.input, "73912345 79462468\n");
  EXPECT_EQ(failure.stage, Stage::learned);
}

TEST_F(Learning, ClosesInOnTheReferencesComparisons) {
  describe("a:1..1e9 b:1..1e9");
  trace("brute.py", opens_lock);
  EXPECT_EQ(learned_failure(errs_behind_lock).input, "73912345 79462468\n");
}

TEST_F(Learning, GivesOneResultAtAnyJobs) {
  describe("a:1..1e9 b:1..1e9");
  trace("mine.py", opens_lock);
  options_.wants_causes = false;
  std::set<std::uint64_t> counts;
  for (const unsigned jobs : {1U, 2U, 5U}) {
    options_.jobs = jobs;
    const Report report = judge(errs_behind_lock);
    EXPECT_EQ(report.verdict, Verdict::wrong_answer);
    counts.insert(report.cases());
  }
  EXPECT_EQ(counts.size(), 1U);
}

TEST_F(Learning, FollowsBranchesOneByOne) {
  describe("s:[a-h]{1..9}");
  options_.cases = 6000;
  use_reference([](const Call&) { return prints(0); });
  constexpr std::string_view key = "hbfdg";
  trace(
      "mine.py",
      [&](const Call& call, Traced& traced) {
        for (std::size_t at = 0; at < key.size() && call.input[at] == key[at]; ++at)
          traced.counts[at] = 1;
      },
      key.size());
  const auto errs = [&](const Call& call) { return prints(call.input.starts_with(key) ? 1 : 0); };
  EXPECT_EQ(learned_failure(errs).input, "hbfdg\n");
}

TEST_F(Learning, TriesTheSourcesConstantsAsValuesAndLengths) {
  describe("n:1..2000; a[n]:1..1e9");
  options_.cases = 1500;
  const auto has_it = [](const Call& call) { return call.input.ends_with("\n998244353\n"); };
  EXPECT_EQ(learned_failure(errs_where(has_it), "MOD = 998_244_353").input, "1\n998244353\n");
  const auto is_just_past = [](const Call& call) { return count_of(call) == 778; };
  EXPECT_EQ(learned_failure(errs_where(is_just_past), "if n > 777:").stage, Stage::grown);
}

/// How many neighbours are a 7 and then a 3.
std::int64_t rare_pairs(const Call& call) {
  const std::vector<std::int64_t> numbers = numbers_in(call.input);
  std::int64_t pairs = 0;
  for (std::size_t at = 2; at < numbers.size(); ++at)
    pairs += numbers[at - 1] == 7 && numbers[at] == 3 ? 1 : 0;
  return pairs;
}

TEST_F(Learning, GrowsTheShapeThatCostsMostSteps) {
  options_.cases = 8000;
  describe("n:1..1000; a[n]:1..12");
  trace("mine.py", [](const Call& call, Traced& traced) {
    traced.steps = static_cast<std::uint64_t>(rare_pairs(call) * count_of(call));
  });
  const auto is_slow = [](const Call& call) {
    return Reply{adds(call).output, rare_pairs(call) > 300 ? forever : 0.001};
  };
  const Failure failure = learned_failure(is_slow);
  EXPECT_EQ(failure.result.verdict, Verdict::time_limit);
  EXPECT_EQ(failure.stage, Stage::grown);
}

TEST_F(Learning, GrowsTheShapeWithTheGreatestAnswer) {
  describe("n:1..1000; a[n]:1..12");
  use_reference([](const Call& call) { return prints(rare_pairs(call)); });
  const auto wraps = [](const Call& call) { return prints(rare_pairs(call) % 300); };
  EXPECT_EQ(learned_failure(wraps).stage, Stage::grown);
}

TEST_F(Learning, GrowsASmallInputInWholeCopies) {
  options_.cases = 8000;
  describe("n:1..1000; a[n]:-1000..1000");
  const auto weight = [](const Call& call) {
    std::int64_t all = 0;
    for (const std::int64_t number : numbers_in(call.input)) all += std::abs(number);
    return sum_of(call) == 0 ? all - count_of(call) : 0;
  };
  use_reference([&](const Call& call) { return prints(weight(call)); });
  const auto wraps = [&](const Call& call) { return prints(weight(call) % 500'000); };
  EXPECT_EQ(learned_failure(wraps).stage, Stage::grown);
}

TEST_F(Learning, SpellsWordsInTheSourcesLetters) {
  options_.cases = 8000;
  describe("s:[a-z]{1..40}");
  use_reference([](const Call& /*call*/) { return prints(0); });
  const auto errs = [](const Call& call) { return prints(contains(call.input, "kqkq") ? 1 : 0); };
  EXPECT_EQ(learned_failure(errs, "if c == 'k' or c == 'q':").input, "kqkq\n");
}

TEST_F(Learning, NamesTheLinesThatNoCaseReached) {
  describe("n:1..3000; a[n]:1..100");
  options_.cases = 200;
  trace(
      "mine.py",
      [](const Call& call, Traced& traced) {
        traced.counts[0] = traced.counts[4] = 1;
        traced.counts[5] = count_of(call) == 3000 ? 1 : 0;
      },
      7);
  const Report report = judge(adds);
  EXPECT_EQ(report.coverage.unreached_lines, std::vector({2, 3, 4, 7}));
  EXPECT_THAT(report::text_head({report, task_}, false),
              HasSubstr("unreached  lines 2-4, 7 ran in none of"));
  options_.learns = false;
  EXPECT_EQ(judge(adds).coverage.unreached_lines, std::nullopt);
}

TEST_F(Learning, TracesEveryInputOfASmallProblemBeforeNamingALine) {
  describe("n:1..700");
  trace(
      "mine.py",
      [](const Call& call, Traced& traced) { traced.counts[0] = count_of(call) == 555 ? 1 : 0; },
      2);
  EXPECT_EQ(judge(adds).coverage.unreached_lines, std::vector({2}));
}

}  // namespace
}  // namespace upsolve::judge
