#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "tests/describe/statements.hpp"

namespace upsolve::describe {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string told(const std::string& input, const std::string& sample,
                 const std::string& story = "Solve it.") {
  return lines_of(from_prose(input, sample, story));
}

const std::string pond =
    "The first line contains two integers $h$ and $w$ ($2 \\le h, w \\le 9$). Each of the next "
    "$h$ lines contains $w$ characters, each of which is '~' or 'o'. The character '~' denotes "
    "water, and the character 'o' denotes a lily. ";
const std::string pond_sample = "2 3\no~~\n~oo";
const std::string tunnels =
    "The first line contains two integers $n$ and $m$ ($2 \\le n \\le 9$, $1 \\le m \\le 9$). Each "
    "of the next $m$ lines contains two integers $u$ and $v$ ($1 \\le u, v \\le n$). ";
const std::string tunnels_sample = "3 2\n1 2\n3 2";
const std::string plums =
    "The first line contains an integer $n$ ($1 \\le n \\le 9$). The second line contains $n$ "
    "integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 20$). ";
const std::string orchard =
    "첫째 줄에 과수원의 세로 길이 R과 가로 길이 C가 주어진다. (2 ≤ R, C ≤ 9) 다음 R개의 줄에 C개의 "
    "정수가 주어진다. 0은 풀밭, 1은 사과나무, 2는 우물을 나타낸다. ";
const std::string orchard_sample = "2 4\n0 1 2 1\n2 0 1 0";

TEST(Legend, AMarkIsCountedByWhatItStandsFor) {
  EXPECT_THAT(told(pond + "There is at least one lily in the grid.", pond_sample),
              EndsWith("count 'o' in s >= 1"));
  EXPECT_EQ(told(orchard + "우물의 개수는 1개 이상이고 5개 이하이다.", orchard_sample),
            "R,C:2..9; R * a[C]:0..2; count '2' in a >= 1; count '2' in a <= 5");
}

TEST(Legend, AThingThatNoOneMarkStandsForIsADoubt) {
  EXPECT_THAT(told(pond + "There is at least one frog in the grid.", pond_sample),
              HasSubstr("# unread: There is at least one frog"));
  EXPECT_THAT(told(orchard + "나무의 개수는 5개 이하이다.", orchard_sample,
                   "1은 어린 나무이고, 2는 늙은 나무이다."),
              HasSubstr("# unread: 나무의 개수"));
}

TEST(Legend, AMarkThatEachSampleHasTwiceIsADoubt) {
  const std::string twice = "2 3\n0 2 1\n1 2 1\n```\n\n## Sample Input 2\n```\n2 3\n2 2 1\n1 0 0";
  EXPECT_THAT(told(orchard, twice), HasSubstr("# guessed: that 2 may occur any number of times"));
}

TEST(Legend, CellsHoldAValueOrAMark) {
  EXPECT_THAT(told(pond + "The top-left cell contains a lily.", pond_sample),
              EndsWith("where s[1][1] == 'o'"));
  EXPECT_EQ(told(orchard + "(1, 1)과 (R, C)는 언제나 풀밭이다.", orchard_sample),
            "R,C:2..9; R * a[C]:0..2; where a[1][1] == 0 and a[R][C] == 0");
}

TEST(Legend, ACellBeforeTheFirstIsADoubt) {
  EXPECT_THAT(told(orchard + "(0, 0)은 언제나 풀밭이다.", orchard_sample), HasSubstr("# unread"));
}

TEST(English, PointsDifferAcrossLines) {
  EXPECT_EQ(told("The first line contains two integers $x_1$ and $y_1$ ($0 \\le x_1, y_1 \\le 9$). "
                 "The second line contains two integers $x_2$ and $y_2$ ($0 \\le x_2, y_2 \\le "
                 "9$). The home position and the shop position do not coincide.",
                 "1 2\n1 3"),
            "x1,y1:0..9; x2,y2:0..9 where (x1 != x2 or y1 != y2)");
}

TEST(English, GraphsAreKnownByTheirWords) {
  EXPECT_THAT(
      told(tunnels + "Between two halls there cannot be more than one tunnel.", tunnels_sample),
      EndsWith("m * u,v:1..n simple"));
  EXPECT_THAT(told(tunnels + "From each hall there is some way to the capital.", tunnels_sample),
              EndsWith("m * u,v:1..n connected"));
  EXPECT_THAT(told(tunnels + "Each hall has at most one tunnel.", tunnels_sample),
              HasSubstr("# unread: Each hall"));
}

TEST(English, AUniquePathInTheStoryMakesAForest) {
  EXPECT_THAT(told(tunnels, tunnels_sample, "Two halls are joined by at most one path."),
              EndsWith("m * u,v:1..n forest"));
}

TEST(English, WhatIsPossibleToDoIsAPromise) {
  EXPECT_THAT(told(plums + "It is possible to eat all the plums.", "2\n1 4"),
              HasSubstr("# unread: It is possible"));
  EXPECT_THAT(told(plums + "These weights can occur when the plums are shared.", "2\n1 4"),
              HasSubstr("# unread: These weights"));
  EXPECT_EQ(told(plums + "The weights can repeat.", "2\n1 4"), "n:1..9; a[n]:1..20");
}

TEST(English, AFormulaRestatesVagueWords) {
  EXPECT_EQ(told(plums + "It is guaranteed that the basket holds, that is, $a_1 + \\ldots + a_n "
                         "\\le 30$.",
                 "2\n1 4"),
            "n:1..9; a[n]:1..20; sum a <= 30");
}

TEST(English, LettersAreLimitedAndCounted) {
  EXPECT_EQ(told("The only line contains a string $s$ ($3 \\le |s| \\le 9$). Only the letters 'x', "
                 "'y' and 'z' may occur in $s$. Each letter appears at least once in $s$.",
                 "zyxx"),
            "s:[xyz]{3..9} each >= 1");
}

TEST(English, PowersAreListed) {
  EXPECT_EQ(told(plums + "Every $a_i$ is a power of two.", "2\n1 4"), "n:1..9; a[n]:{1,2,4,8,16}");
}

TEST(English, TheOrderOfTimeIsARuleOnlyBesideATime) {
  const std::string bids =
      "The first line contains an integer $n$ ($1 \\le n \\le 9$). Each of "
      "the next $n$ lines contains an integer $b_i$ ($1 \\le b_i \\le 50$) — ";
  const std::string order = ". The bids are listed in chronological order.";
  EXPECT_EQ(told(bids + "the sum offered" + order, "2\n3\n7"), "n:1..9; n * b:1..50");
  EXPECT_THAT(told(bids + "the day of the bid" + order, "2\n3\n7"), HasSubstr("# unread"));
}

TEST(English, ASimpleGraphBoundsItsEdges) {
  EXPECT_EQ(told("The first line contains two integers $n$ and $m$ ($2 \\le n \\le 9$, $1 \\le "
                 "m$). Each of the next $m$ lines contains two integers $u$ and $v$ ($1 \\le u, v "
                 "\\le n$). The graph is simple.",
                 tunnels_sample),
            "n:2..9 m:1..n*(n-1)/2; m * u,v:1..n simple");
}

TEST(English, AFractionThatBoundsFromBelowIsRoundedUp) {
  EXPECT_EQ(told("The first line contains two integers $n$ and $m$ ($1 \\le n \\le 9$, "
                 "$\\frac{n}{3} \\le m \\le n$).",
                 "5 2"),
            "n:1..9 m:(n+2)/3..n");
}

TEST(English, TheSameTotalHoldsOfAnotherField) {
  EXPECT_THAT(
      told("The first line contains an integer $t$ ($1 \\le t \\le 9$) — the number of test "
           "cases. Each test case contains two integers $n$ and $k$ ($1 \\le n, k \\le "
           "50$). The sum of $n$ over all test cases does not exceed $70$. The same holds "
           "for $k$.",
           "1\n3 4"),
      EndsWith("sum n <= 70; sum k <= 70"));
}

TEST(English, ABracketMaySayThatATotalIsOverAllTests) {
  EXPECT_THAT(
      told("The first line contains an integer $t$ ($1 \\le t \\le 9$) — the number of test "
           "cases. " +
               plums + "The sum of $a_i$ (across all test cases and all plums) is at most $70$.",
           "1\n2\n3 4"),
      EndsWith("a[n]:1..20; sum a <= 70"));
}

TEST(KoreanLayout, ARunOfDaysCountsTheValues) {
  EXPECT_THAT(told("첫째 줄에 D가 주어진다. (1 ≤ D ≤ 30) 둘째 줄에 1일차부터 D일차까지 강수량이 "
                   "주어진다. 강수량은 0 이상 90 이하이다.",
                   "1\n5"),
              EndsWith("a[D]:0..90"));
}

TEST(KoreanLayout, LengthsAreNoVertices) {
  EXPECT_THAT(told("첫째 줄에 역의 개수 N이 주어진다. (2 ≤ N ≤ 9) 둘째 줄에 이웃한 두 역을 잇는 "
                   "선로의 길이가 N-1개의 자연수로 주어진다.",
                   "3\n1 2"),
              Not(HasSubstr("tree")));
}

TEST(KoreanLayout, LinesRecurAsABlock) {
  EXPECT_EQ(told("첫째 줄에 W, D와 층의 수 F가 주어진다. (1 ≤ W, D, F ≤ 9) 둘째 줄부터 층의 정보가 "
                 "주어진다. 즉, 둘째 줄부터 D개의 줄에 W개의 정수가 주어진다. 0은 방, 1은 기둥, "
                 "-1은 복도를 나타낸다. 이런 D개의 줄이 F번 반복해서 주어진다.",
                 "3 1 2\n0 1 -1\n-1 1 0"),
            "W,D,F:1..9; F *;   D * a[W]:-1..1");
}

TEST(KoreanFacts, PowersAndOrdersAreRules) {
  EXPECT_EQ(told("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 무게가 주어진다. 무게는 90 "
                 "이하의 자연수이다. N은 2의 거듭제곱이다. 무게는 크기 순으로 주어진다.",
                 "2\n4 9"),
            "N:{1,2,4,8}; a[N]:1..90 sorted");
}

}  // namespace
}  // namespace upsolve::describe
