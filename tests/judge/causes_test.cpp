#include "judge/causes.hpp"

#include <gtest/gtest.h>

namespace upsolve::judge {
namespace {

std::string kind_for(const char* expected, const char* actual) {
  const Failure failure{"1\n", {Verdict::wrong_answer, "", expected, actual}};
  const std::vector<Finding> causes = causes_in_output(failure, "");
  return causes.empty() ? "" : causes.front().kind;
}

TEST(OutputCauses, FindsAWrappedNumber) {
  EXPECT_EQ(kind_for("2147488281", "-2147479015"), "overflow");
  EXPECT_EQ(kind_for("18446744073709551617", "1"), "overflow");
  EXPECT_EQ(kind_for("5 2147483648", "-2147483648 5"), "overflow");
  EXPECT_EQ(kind_for("2147488281", "2147488280"), "");
  EXPECT_EQ(kind_for("7", "007"), "");
}

TEST(OutputCauses, FindsLetterCase) {
  EXPECT_EQ(kind_for("Yes", "YES"), "letter-case");
  EXPECT_EQ(kind_for("Yes", "NO"), "");
}

TEST(OutputCauses, FindsTextAroundTheAnswer) {
  for (const char* actual : {"Enter n:5", "Answer: 5.", "debug 1\n5\n", "[5]"}) {
    EXPECT_EQ(kind_for("5", actual), "extra-output") << actual;
  }
  for (const char* actual : {"15", "-5", "5.5", "0.5", ""})
    EXPECT_EQ(kind_for("5", actual), "") << actual;
}

}  // namespace
}  // namespace upsolve::judge
