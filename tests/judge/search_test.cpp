#include <map>
#include <set>

#include "judge/named_files.hpp"
#include "report/text.hpp"
#include "tests/judge/judging.hpp"

namespace upsolve::judge {
namespace {

class Searching : public Judging {
 protected:
  std::string headline_of(const Report& report) {
    const std::string text = report::text_head({report, task_}, false);
    return text.substr(0, text.find('\n'));
  }
};

std::vector<Stage> stages_of(const Report& report) {
  std::vector<Stage> stages;
  stages.reserve(report.stages.size());
  for (const StageReport& stage : report.stages) stages.push_back(stage.stage);
  return stages;
}

TEST_F(Searching, GivesEveryStageATurnWithinTheBudget) {
  const Report report = judge(adds);
  EXPECT_THAT(stages_of(report), ElementsAre(Stage::tiny, Stage::small, Stage::large, Stage::max,
                                             Stage::learned, Stage::climbed, Stage::grown));
  EXPECT_NEAR(machine_.now(), options_.budget, 0.1);
  EXPECT_EQ(report.coverage.answers_checked, report.cases());
  EXPECT_THAT(report.warnings, IsEmpty());
  EXPECT_THAT(headline_of(report), testing::StartsWith("AC "));
}

TEST_F(Searching, TriesExactlyTheCasesAskedFor) {
  for (const std::uint64_t cases : {1U, 7U, 100U, 333U, 700U}) {
    options_.cases = cases;
    EXPECT_EQ(judge(adds).cases(), cases);
  }
}

TEST_F(Searching, FindsTheSameFailureAtAnyJobs) {
  options_.cases = 400;
  std::set<std::pair<std::uint64_t, std::string>> found;
  for (const unsigned jobs : {1U, 2U, 5U}) {
    options_.jobs = jobs;
    const Report report = judge(errs_where([](const Call& call) { return sum_of(call) > 250; }));
    ASSERT_TRUE(report.failure);
    EXPECT_EQ(sum_of({report.failure->input}), 251);
    found.emplace(report.cases(), report.failure->input);
  }
  EXPECT_EQ(found.size(), 1U);
}

TEST_F(Searching, ShardsShareOutTheCasesAndOverlapLittle) {
  options_.cases = 601;
  options_.shards = 3;
  std::map<std::string, std::set<std::uint64_t>> shards_of;
  std::uint64_t cases = 0;
  for (options_.shard = 0; options_.shard < 3; ++options_.shard) {
    cases += judge([&](const Call& call) {
               shards_of[call.input].insert(options_.shard);
               return adds(call);
             }).cases();
  }
  EXPECT_EQ(cases, 601U);
  const auto is_shared = [](const auto& entry) { return entry.second.size() > 1; };
  // Each may draw the few extremes, such as eight times 100.
  EXPECT_LT(std::ranges::count_if(shards_of, is_shared), 6);
}

TEST_F(Searching, TriesNoInputTwice) {
  task_.problem = problem::describe_problem("x:1..1e15");
  task_.tests = {write("1.in", "7\n")};
  options_.cases = 700;
  std::set<std::string> inputs;
  const Report report = judge([&](const Call& call) {
    inputs.insert(call.input);
    return adds(call);
  });
  EXPECT_EQ(report.cases(), 701U);
  EXPECT_EQ(inputs.size(), 701U);
}

TEST_F(Searching, EndsWhenNoInputIsLeft) {
  options_.cases = 1'000'000;
  task_.problem = problem::describe_problem("n:1..2; a[n]:1..3");
  EXPECT_EQ(judge(adds).cases(), 3U + 9U);
  task_.problem.reset();
  task_.generator = install("gen.py", [](const Call& call) {
    return Reply{"1\n" + call.argument.substr(call.argument.size() - 1) + "\n"};
  });
  EXPECT_EQ(judge(adds).cases(), 10U);
  options_.cases.reset();
  const Report report = judge(adds);
  EXPECT_EQ(report.cases(), 10U);
  EXPECT_THAT(report.warnings, IsEmpty());
}

TEST_F(Searching, ComesEarlyToATrapAndNamesIt) {
  task_.problem = problem::describe_problem("n:1..16000; a[n]:1..1e9");
  options_.cases = 160;
  options_.wants_causes = false;
  const Report report = judge([](const Call& call) {
    const std::vector<std::int64_t> numbers = numbers_in(call.input);
    const std::set<std::int64_t> keys(numbers.begin() + 1, numbers.end());
    std::int64_t divisor = 0;
    for (const std::int64_t key : keys) divisor = std::gcd(divisor, key - *keys.begin());
    const bool collides = keys.size() > 900 && divisor > 1000 && divisor % 2 == 1;
    return Reply{adds(call).output, collides ? forever : 0.001};
  });
  ASSERT_TRUE(report.failure);
  EXPECT_THAT(report::text_head({report, task_}, false), HasSubstr("trap       one-bucket: "));
}

TEST_F(Searching, HasSmallCasesOfSomeDozenValuesThatStayShort) {
  options_.cases = 200;
  options_.wants_causes = false;
  task_.problem = problem::describe_problem("n:1..1000; a[n]:1..100");
  const auto is_longer = [](const Call& call) { return count_of(call) > 50; };
  EXPECT_EQ(judge(errs_where(is_longer)).failure.value_or(Failure()).stage, Stage::small);
  task_.problem = problem::describe_problem("n:1..300; n * s:[.#]{n}");
  use_reference([](const Call& /*call*/) { return prints(0); });
  const auto is_long = [](const Call& call) { return prints(call.input.size() > 4096 ? 1 : 0); };
  EXPECT_GE(judge(is_long).failure.value_or(Failure()).stage, Stage::large);
}

TEST_F(Searching, HasSmallCasesOfManyShortTests) {
  options_.cases = 200;
  options_.wants_causes = false;
  task_.problem = problem::describe_problem("t:1..1000; t *; n:1..1000; a[n]:1..9");
  const auto has_many = [](const Call& call) { return count_of(call) > 40; };
  EXPECT_EQ(judge(errs_where(has_many)).failure.value_or(Failure()).stage, Stage::small);
}

TEST_F(Searching, WarnsWhenTheMachineIsBusy) {
  options_.budget = 0.5;
  machine_.share = 0.5;
  EXPECT_THAT(judge(adds).warnings, IsEmpty());
  machine_.share = 0.2;
  const Report report = judge(adds);
  ASSERT_THAT(warnings_of(report), ElementsAre("starved"));
  EXPECT_THAT(report.warnings[0].finding.message, HasSubstr("about 20%"));
}

TEST_F(Searching, CountsItsBudgetFromWhenTheRunnersAreReady) {
  options_.budget = 0.5;
  const std::uint64_t cases = judge(adds).cases();
  machine_.runner_start_seconds = 3;
  EXPECT_GT(judge(adds).cases(), cases * 9 / 10);
}

TEST_F(Searching, DoesNotSayAcceptedWithoutAnAnswerChecked) {
  task_.reference.reset();
  const Report report = judge(adds);
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_THAT(headline_of(report), testing::StartsWith("UNCHECKED "));
}

TEST_F(Searching, DoesNotSayAcceptedAfterAnInterrupt) {
  task_.tests = {write("t/1.in", "1\n1\n"), write("t/2.in", "1\n2\n")};
  options_.cases = 0;
  Report report = judge(adds);
  report.interrupted = true;
  EXPECT_THAT(report::text_head({report, task_}, false), testing::Not(HasSubstr("AC ")));
}

TEST_F(Searching, WarnsWhenTheBudgetAllowsFewCases) {
  const auto is_slow = [](const Call& call) { return Reply{adds(call).output, 0.4}; };
  EXPECT_THAT(warnings_of(judge(is_slow)), ElementsAre("few-cases"));
  options_.cases = 5;
  EXPECT_THAT(judge(is_slow).warnings, IsEmpty());
}

TEST_F(Searching, KeepsItsBudgetInsideAGenerator) {
  task_.generator = install("gen.py", [](const Call&) { return Reply{"1\n1\n", 1.5}; });
  options_.budget = 1;
  const Report report = judge(adds);
  EXPECT_THAT(warnings_of(report), testing::Contains("few-cases"));
  EXPECT_LT(machine_.now(), 3.5);
}

TEST_F(Searching, GivesAGeneratorsFirstInputTheWholeBudget) {
  task_.problem.reset();
  task_.generator = install("gen.py", [](const Call&) { return Reply{"1\n1\n", 1.3}; });
  EXPECT_EQ(judge(errs_where([](const Call&) { return true; })).verdict, Verdict::wrong_answer);
}

TEST_F(Searching, NamesTheSeedOnWhichAGeneratorHangsAndGoesOn) {
  task_.problem.reset();
  task_.generator = install("gen.py", [](const Call& call) {
    return Reply{"1\n" + call.argument + "\n", call.argument == "70" ? forever : 0.001};
  });
  options_.budget = 4;
  const Report report = judge(adds);
  ASSERT_THAT(warnings_of(report), ElementsAre("few-cases"));
  EXPECT_THAT(report.warnings[0].finding.message, HasSubstr("its argument was 70"));
  EXPECT_GT(report.cases(), 300U);
}

TEST_F(Searching, CallsAPartialScoreWrong) {
  for (const Reply& partial : {Reply{.code = 7, .errors = "points 0.5"},
                               Reply{.code = 50, .errors = "partially correct (50)"}}) {
    int runs = 0;
    task_.checker =
        install("check.py", [&](const Call&) { return runs++ == 0 ? partial : Reply(); });
    options_.warm = false;
    options_.cases = 0;
    task_.tests = {write("1.in", "1\n5\n")};
    EXPECT_THAT(judge(adds).failure->result.detail, HasSubstr("partial score: " + partial.errors));
  }
}

TEST_F(Searching, TakesAnAnswerInCp949ForTheSameInUtf8) {
  task_ = {.tests = {write("1.in", "1\n")}};
  write("1.ans", "\xc8\xa6\xbc\xf6\n");
  EXPECT_EQ(judge([](const Call&) { return Reply{"홀수\n"}; }).verdict, Verdict::accepted);
  EXPECT_EQ(judge([](const Call&) { return Reply{"짝수\n"}; }).verdict, Verdict::wrong_answer);
}

TEST_F(Searching, TellsObserversWhatHappensInOrder) {
  struct Log : Observer {
    void notice(const Event& event) override {
      if (indices.empty() || indices.back() != event.index()) indices.push_back(event.index());
    }
    std::vector<std::size_t> indices;
  } log;
  observers_.add(log);
  judge(errs_where([](const Call&) { return true; }));
  const auto index_of = [](const Event& event) { return event.index(); };
  const std::size_t began = index_of(event::Began{});
  EXPECT_THAT(log.indices,
              ElementsAre(began, index_of(event::Built{}), index_of(event::TurnBegan{}),
                          index_of(event::CaseTried{}), index_of(event::FailureFound{Report()}),
                          began, index_of(event::FailureSettled{Report()}), began));
}

TEST_F(Searching, TellsOfFilesThatTheSolutionOpens) {
  const auto uses_files = [](const Call& call) {
    return call.files.input == "sum.inp" && call.files.output == "sum.out" ? adds(call) : Reply();
  };
  const std::string source =
      "#define TASK \"sum\"\nfreopen(TASK \".inp\", \"r\", stdin);\nfreopen(TASK \".out\", \"w\", "
      "stdout);\n";
  const Report report = judge(uses_files, "mine.cpp", source);
  ASSERT_THAT(kinds_of(report.failure->causes), ElementsAre("named-files"));
  EXPECT_THAT(report.failure->causes[0].message,
              HasSubstr("--input-file sum.inp --output-file sum.out"));
  const auto ignores_them = [](const Call&) { return prints(0); };
  EXPECT_THAT(judge(ignores_them, "mine.cpp", source).failure->causes, IsEmpty());
}

TEST(NamedFiles, AreGuessedOnlyInsideTheProgramsFolder) {
  const std::vector<execute::NamedFiles> guesses = guess_named_files(
      R"(open("res/input.txt"); open("/tmp/in.txt"); open("../in.txt"); open("./dev/stdin"))");
  ASSERT_EQ(guesses.size(), 1U);
  EXPECT_EQ(guesses[0].input, "res/input.txt");
}

TEST_F(Searching, PredictsTimeWithinTheBoundsOfTheFieldThatDrivesIt) {
  task_ = {.problem = problem::describe_problem("b:0..500 d:1..40 c:0..100"), .time_limit = 0.5};
  const Report report = judge([](const Call& call) {
    const auto driver = static_cast<double>(numbers_in(call.input)[1]);
    return Reply{"", 0.001 + driver * driver * driver / 32000};
  });
  ASSERT_EQ(report.verdict, Verdict::time_limit);
  EXPECT_THAT(report.failure->causes[0].message,
              testing::ContainsRegex("as d.3.0, which predicts 2.0. s at d = 40 "));
}

}  // namespace
}  // namespace upsolve::judge
