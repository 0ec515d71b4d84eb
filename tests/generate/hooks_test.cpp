#include <gmock/gmock.h>

#include <map>

#include "format/components.hpp"
#include "tests/format/corpus.hpp"

namespace upsolve::problem {
namespace {

using generate::Size;

bool has_cycle(const std::vector<std::int64_t>& people) {
  format::Components linked(static_cast<std::size_t>(people[0]) + 1);
  for (std::size_t at = 2; at < people.size(); at += 3) {
    if (!linked.join(static_cast<std::size_t>(people[at + 1]),
                     static_cast<std::size_t>(people[at])))
      return true;
  }
  return false;
}

TEST(Hooks, MakeValidInputsAtEverySize) {
  for (const Builtin* builtin : builtins()) {
    const Problem problem = load_problem(std::string(builtin->name));
    for (std::uint64_t variant = 0; variant < (test::slow_build ? 12 : 200); ++variant) {
      for (const Size size : {Size::tiny, Size::small, Size::large, Size::max}) {
        const bool heavy = variant < 3 && !test::slow_build;
        if (size == Size::large && !heavy) continue;
        const generate::Request request{
            .seed = 3,
            .variant = variant,
            .size = size,
            .cap = heavy ? std::nullopt : std::optional<std::int64_t>(1 + variant % 40)};
        const std::string input = generate_input(problem, request);
        ASSERT_EQ(test::refusal(problem, input), "") << builtin->name << ' ' << variant;
        ASSERT_THAT(input_style(problem, request), testing::MatchesRegex("[a-z0-9-]+"));
        if (!heavy || size != Size::max) continue;
        EXPECT_EQ(input_size(problem, input).value, size_bound(problem));
      }
    }
  }
}

TEST(Hooks, GiveRareAnswersAFifthOfTheCases) {
  const std::map<std::string, std::vector<std::string>> wanted = {
      {"stones", {"1\n", "0\n"}}, {"people", {"Yes\n", "No\n"}}, {"roads", {"total", "-1\n"}}};
  for (const auto& [name, answers] : wanted) {
    const Problem problem = load_problem(name);
    for (const Size size : {Size::small, Size::max}) {
      if (size == Size::max && test::slow_build) continue;
      const std::uint64_t cases = size == Size::max ? 8 : 200;
      std::map<std::string, std::uint64_t> counts;
      for (std::uint64_t variant = 0; variant < cases; ++variant) {
        const std::string input = generate_input(problem, {.variant = variant, .size = size});
        const std::string result = answer(*problem.builtin, input);
        if (result == "Yes\n" && !has_cycle(numbers_of(input))) continue;
        ++counts[name == "roads" && result != "-1\n" ? "total" : result];
      }
      for (const std::string& result : answers)
        EXPECT_GE(5 * counts[result], cases) << name << ' ' << result;
    }
  }
}

TEST(Hooks, ReachTheExtremesThatBreakRealSolutions) {
  const auto full = [](const std::string& name, std::uint64_t variant) {
    return generate_input(load_problem(name), {.variant = variant, .size = Size::max});
  };
  EXPECT_THAT(full("div3mul2", 0), testing::StartsWith("97\n"));
  EXPECT_EQ(full("remainder", 2), "100000 0\n");
  if (test::slow_build) return;
  EXPECT_THAT(full("people", 1), testing::HasSubstr("\n99999 100000 "));
  EXPECT_THAT(full("equals", 1), testing::HasSubstr("\n99998 99999\n99999 100000\n"));
  const std::string table = full("roads", 1);
  std::int64_t sum = -300;
  for (const std::int64_t number : numbers_of(table)) sum += number;
  EXPECT_EQ(answer(require_builtin("roads"), table), fmt::format("{}\n", sum / 2));
}

TEST(Hooks, RefuseValuesThatAreNoChain) {
  EXPECT_THAT(test::refusal(load_problem("div3mul2"), "2\n\n4 5\n", false),
              testing::StartsWith("in:3:1: expected b to be a shuffled chain"));
}

}  // namespace
}  // namespace upsolve::problem
