#include "judge/reach.hpp"

#include <gtest/gtest.h>

namespace upsolve::judge {
namespace {

TEST(Weigh, CountsTokensAndLetters) {
  const Weight weight = weigh("3 -70\n2.5 abcd\n");
  EXPECT_EQ(weight.length, 7);
  EXPECT_EQ(weight.magnitude, 70);
}

TEST(Reach, BlamesTheLengthWhereTheMagnitudeWasEasy) {
  Reach reach(std::nullopt);
  reach.record({5, 1e9}, Effort::routine, 0.001, true);
  reach.record({30, 1e9}, Effort::routine, 0.5, false);
  EXPECT_FALSE(reach.patience({31, 2}, Effort::routine));
  EXPECT_TRUE(reach.patience({29, 1e9}, Effort::routine));
  EXPECT_TRUE(reach.patience({31, 2}, Effort::thorough));
}

TEST(Reach, BlamesTheMagnitudeWhereTheLengthWasEasy) {
  Reach reach(3);
  reach.record({20, 10}, Effort::routine, 0.001, true);
  reach.record({4, 1e9}, Effort::routine, 3, false);
  EXPECT_FALSE(reach.patience({1, 1e9}, Effort::large));
  EXPECT_EQ(reach.patience({1000, 10}, Effort::large), 3);
}

}  // namespace
}  // namespace upsolve::judge
