// The reference is a suspect too.
#include "base/random.hpp"
#include "tests/judge/judging.hpp"

namespace upsolve::judge {
namespace {

using Referring = Judging;

bool has_several(const Call& call) { return count_of(call) > 1; }

Behaviour hangs_where(std::function<bool(const Call&)> hangs) {
  return [hangs = std::move(hangs)](const Call& call) {
    return hangs(call) ? Reply{"", forever} : adds(call);
  };
}

/// Is one too high past `bound`, where its checked build reports `report`.
Behaviour breaks_past(std::int64_t bound, const std::string& report) {
  return [=](const Call& call) {
    if (sum_of(call) <= bound) return adds(call);
    Reply reply = prints(sum_of(call) + 1);
    if (call.checked)
      reply = {reply.output, 0.001, call.warm ? 1 : 0, "copy:3:9: runtime error: " + report + "\n"};
    return reply;
  };
}

TEST_F(Referring, GoesOnCheckingAfterAHang) {
  for (const char* input : {"1\n1\n", "1\n2\n", "2\n1 1\n"}) {
    use_reference(hangs_where([=](const Call& call) { return call.input == input; }));
    const Report report = judge(errs_where([](const Call& call) { return sum_of(call) > 200; }));
    EXPECT_EQ(report.verdict, Verdict::wrong_answer) << input;
    ASSERT_THAT(warnings_of(report), ElementsAre("reference"));
    EXPECT_EQ(report.warnings[0].input, input);
  }
}

TEST_F(Referring, GoesOnCheckingAfterHangsOnAWholeClassOfInputs) {
  options_.cases = 300;
  use_reference(hangs_where([](const Call& call) { return count_of(call) == 1; }));
  EXPECT_EQ(judge(errs_where([](const Call& call) { return sum_of(call) > 200; })).verdict,
            Verdict::wrong_answer);
}

TEST_F(Referring, LeavesTimeForAStartAfterAHang) {
  bool has_hung = false;
  use_reference([&](const Call& call) {
    if (call.input == "2\n1 1\n") has_hung = true;
    const double start = call.warm && !has_hung ? 0.001 : 0.1;
    return Reply{adds(call).output, call.input == "2\n1 1\n" ? forever : start};
  });
  options_.cases = 60;
  const Report report = judge(adds);
  EXPECT_GE(report.coverage.answers_checked, 55U);
  EXPECT_EQ(report.warnings.at(0).input, "2\n1 1\n");
}

TEST_F(Referring, NamesAnyOtherHelperThatDiesInAThread) {
  const auto dies = [](const Call& call) {
    return Reply{"1\n", 0.001, call.warm ? 1 : 0,
                 "Exception in thread Thread-1:\nTraceback (most recent call last):\n"
                 "  File \"copy\", line 5, in main\nValueError: x\n"};
  };
  task_.checker = install("check.py", dies);
  EXPECT_THAT(judge(adds).error, HasSubstr("check.py failed: it died in a thread"));
  task_ = {.generator = install("gen.py", dies)};
  EXPECT_THAT(judge(adds).error, HasSubstr("gen.py failed: it died in a thread"));
}

TEST_F(Referring, LosesLittleTimeOnABruteForcePastItsReach) {
  options_.budget = 10;
  task_.problem = problem::describe_problem("n:1..1000; a[n]:1..100");
  double lost = 0;
  use_reference([&](const Call& call) {
    if (count_of(call) <= 12) return adds(call);
    lost += call.warm ? 0.125 : 0.25;
    return Reply{"", forever};
  });
  const Report report = judge(adds);
  EXPECT_THAT(report.warnings, IsEmpty());
  EXPECT_THAT(report.notes, testing::Contains(HasSubstr("did not answer in time")));
  EXPECT_GT(report.coverage.answers_checked, 1000U);
  EXPECT_LT(lost, 3);
}

TEST_F(Referring, WarnsWhenFewAnswersWereChecked) {
  options_.cases = 200;
  use_reference(hangs_where([](const Call& call) { return sum_of(call) > 2; }));
  EXPECT_THAT(warnings_of(judge(adds)), testing::Contains("unchecked"));
}

TEST_F(Referring, NamesAReferenceThatOverflows) {
  use_reference(breaks_past(100, "signed integer overflow"), "brute.c");
  const Report report = judge(adds);
  ASSERT_EQ(report.verdict, Verdict::error);
  EXPECT_THAT(report.error, HasSubstr("brute.c overflows at line 3"));
  EXPECT_EQ(report.error_outputs->expected, "102\n");
  EXPECT_EQ(report.error_outputs->actual, "101\n");
}

TEST_F(Referring, NamesAReferenceThatPrintsTooFewDigits) {
  task_.comparison.tolerance = 1e-7;
  const auto says = [](const char* text) { return [text](const Call&) { return Reply{text}; }; };
  use_reference(says("14.9666\n"), "brute.cpp");
  const Report report = judge(says("14.966629547\n"));
  EXPECT_EQ(report.verdict, Verdict::error);
  EXPECT_THAT(report.error, HasSubstr("brute.cpp prints six digits"));
  EXPECT_EQ(judge(says("14.966729547\n")).verdict, Verdict::wrong_answer);
  use_reference(says("0.5\n"), "brute.cpp");
  EXPECT_EQ(judge(says("0.5000004\n")).verdict, Verdict::wrong_answer);
  task_.reference = install("brute.cpp", says("2348\n"), "double side; cout << side;");
  EXPECT_THAT(judge(says("2348.0034\n")).error, HasSubstr("brute.cpp prints six digits"));
  task_.reference = install("brute.cpp", says("2348\n"), "double side; cout.precision(12);");
  EXPECT_EQ(judge(says("2348.0034\n")).verdict, Verdict::wrong_answer);
}

TEST_F(Referring, LooksForAFailureWhereTheReferenceIsSound) {
  use_reference(
      [](const Call& call) {
        return breaks_past(count_of(call) < 3 ? 0 : 1000, "signed integer overflow")(call);
      },
      "brute.c");
  const Report report = judge(errs_where([](const Call& call) { return count_of(call) > 3; }));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->input, "4\n1 1 1 1\n");
  EXPECT_THAT(warnings_of(report), ElementsAre("reference"));
}

TEST_F(Referring, OnlyWarnsOfAnotherSanitizerReport) {
  use_reference(breaks_past(100, "index 9 out of bounds"), "brute.c");
  const Report report = judge(adds);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_THAT(warnings_of(report), ElementsAre("reference"));
}

TEST_F(Referring, SeesAnAnswerWrapWithoutASanitizer) {
  task_.problem = problem::describe_problem("n:1..8; a[n]:1..1e9");
  use_reference([](const Call& call) { return prints(static_cast<std::int32_t>(sum_of(call))); },
                "Brute.java");
  EXPECT_THAT(judge(adds).error, HasSubstr("seems to overflow"));
  use_reference([](const Call&) { return prints(-1); }, "Brute.java");
  for (const std::int64_t sentinel :
       {std::int64_t{UINT32_MAX}, INT64_MAX, (std::int64_t{1} << 60) - 1}) {
    EXPECT_EQ(judge([=](const Call&) { return prints(sentinel); }).verdict, Verdict::wrong_answer)
        << sentinel;
  }
}

TEST_F(Referring, BlamesTheSolutionsWrapIntoTheSignBit) {
  const auto wraps = [](const Call& call) {
    return prints(static_cast<std::int32_t>(sum_of(call)));
  };
  options_.wants_causes = false;
  task_.problem = problem::describe_problem("n:1..4; a[n]:1..1e9");
  task_.reference = install("brute.c", adds, "long long sum;");
  const Report report = judge(wraps);
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->result.expected, "2147483648\n");
}

TEST_F(Referring, LetsAGreaterAnswerSayWhoWrappedIntoTheSignBit) {
  const auto wraps = [](const Call& call) {
    return prints(static_cast<std::int32_t>(sum_of(call)));
  };
  options_.wants_causes = false;
  task_.tests = {write("1.in", "3\n1000000000 1000000000 1000000000\n")};
  task_.reference = install("brute.c", adds, "printf(\"%u\", sum);");
  task_.problem = problem::describe_problem("n:1..4; a[n]:1..1e9");
  EXPECT_EQ(judge(wraps).verdict, Verdict::error);
  task_.problem = problem::describe_problem("n:1..8; a[n]:1..1e9");
  EXPECT_EQ(judge(wraps).verdict, Verdict::wrong_answer);
}

TEST_F(Referring, TakesTheSolutionsOwnOverflowForTheCauseOfAWrap) {
  options_.cases = 20;
  use_reference(adds, "brute.c");
  const auto overflows_in = [](const std::string& type) {
    return [type](const Call& call) {
      Reply reply = prints(sum_of(call) + 3 * (std::int64_t{1} << 32));
      if (call.checked) {
        reply.errors =
            "copy:3:5: runtime error: signed integer overflow: 9 * 9 cannot be "
            "represented in type '" +
            type + "'\n";
      }
      return reply;
    };
  };
  EXPECT_EQ(judge(overflows_in("int"), "mine.c").verdict, Verdict::wrong_answer);
  EXPECT_EQ(judge(overflows_in("long long int"), "other.c").verdict, Verdict::error);
}

TEST_F(Referring, TrustsNoLargeAnswerOfAReferenceThatHasWrapped) {
  task_.problem = problem::describe_problem("n:1..8; a[n]:1..1e9");
  std::optional<std::string> first;
  use_reference(
      [&](const Call& call) {
        const auto narrow = static_cast<std::int32_t>(sum_of(call));
        if (!first && narrow != sum_of(call)) first = call.input;
        return prints(narrow == sum_of(call) || call.input == first ? narrow : narrow + 1);
      },
      "Brute.java");
  EXPECT_EQ(judge(adds).verdict, Verdict::error);
}

TEST_F(Referring, TakesAWrapAsMeantWhereTheReferenceIsUnsigned) {
  task_.problem = problem::describe_problem("n:1..8; a[n]:1..1e9");
  task_.reference = install(
      "brute.c", [](const Call& call) { return prints(static_cast<std::uint32_t>(sum_of(call))); },
      "unsigned sum;");
  EXPECT_EQ(judge(adds).verdict, Verdict::wrong_answer);
}

TEST_F(Referring, NamesAReferenceWhoseAnswerIsATossForEachProcess) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Random random(seed);
    const auto tosses = [&](const Call& call) {
      return Reply{prints(sum_of(call) + (call.warm || random.below(2) == 0 ? 1 : 0)).output, 0.1};
    };
    task_.reference = install("brute.py", tosses, "max(set(words))");
    options_.cases = 20;
    EXPECT_EQ(judge(adds).verdict, Verdict::error) << seed;
  }
}

TEST_F(Referring, AsksTheGivenTestsBeforeItCallsAReferenceSilent) {
  const auto rarely = [](const Call& call) { return sum_of(call) == 777 ? adds(call) : Reply(); };
  task_.tests = {write("1.in", "8\n98 97 97 97 97 97 97 97\n")};
  write("1.ans", "777\n");
  options_.cases = 10;
  use_reference(rarely);
  EXPECT_EQ(judge(rarely).verdict, Verdict::accepted);
}

TEST_F(Referring, NamesAReferenceThatVaries) {
  for (const int period : {2, 3, 7, 100}) {
    int runs = 0;
    use_reference(errs_where([&](const Call&) { return ++runs % period == 0; }));
    const Report report = judge(adds);
    EXPECT_EQ(report.verdict, Verdict::error) << period;
    EXPECT_THAT(report.error, HasSubstr("in another on the same input"));
  }
}

TEST_F(Referring, NamesAReferenceThatDiesInAThread) {
  use_reference([](const Call& call) {
    if (has_several(call)) return adds(call);
    return Reply{.errors =
                     "Exception in thread Thread-1:\nTraceback (most recent call last):\n"
                     "  File \"copy\", line 5, in main\nIndexError: list index out of range\n"};
  });
  EXPECT_THAT(judge(adds).error, HasSubstr("died in a thread at line 5: IndexError"));
  EXPECT_EQ(judge(errs_where(has_several)).failure->input, "2\n1 1\n");
}

TEST_F(Referring, NamesAReferenceThatNeverPrints) {
  use_reference([](const Call&) { return Reply(); });
  EXPECT_THAT(judge(adds).error, HasSubstr("printed nothing"));
  EXPECT_THAT(judge([](const Call&) { return Reply(); }).error, HasSubstr("printed nothing"));
}

TEST_F(Referring, TakesAnEmptyAnswerFromAReferenceThatPrintsElsewhere) {
  use_reference([](const Call& call) { return sum_of(call) > 500 ? adds(call) : Reply(); });
  const Report report = judge(adds);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.cases(), 1U);
  task_.tests = {write("1.in", "1\n5\n")};
  options_.cases = 0;
  EXPECT_EQ(judge(adds).verdict, Verdict::wrong_answer);
}

TEST_F(Referring, RanksAGivenAnswerAboveTheReference) {
  task_.tests = {write("1.in", "2\n1 1")};
  write("1.ans", "2\n");
  use_reference(errs_where([](const Call& call) { return call.input.starts_with("2\n1 1\n"); }));
  EXPECT_EQ(judge(adds).verdict, Verdict::accepted);
  use_reference(errs_where(has_several));
  EXPECT_THAT(judge(adds).error, HasSubstr("fails the given test"));
}

TEST_F(Referring, KeepsAFailedTestWhenTheReferenceCrashesOnALaterOne) {
  task_.tests = {write("1.in", "1\n5\n"), write("2.in", "1\n6\n")};
  write("1.ans", "4\n");
  use_reference([](const Call&) { return Reply{.code = 1}; });
  const Report report = judge(adds);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_THAT(report.notes, testing::Contains(HasSubstr("brute.py failed")));
}

TEST_F(Referring, DoesNotShrinkAGivenTestByAReferenceThatFailsIt) {
  task_.tests = {write("1.in", "2\n5 6\n")};
  write("1.ans", "11\n");
  use_reference([](const Call&) { return prints(1); });
  const Report report = judge([](const Call&) { return prints(2); });
  EXPECT_EQ(report.failure->input, "2\n5 6\n");
  EXPECT_EQ(report.failure->result.expected, "11\n");
}

}  // namespace
}  // namespace upsolve::judge
