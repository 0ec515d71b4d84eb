// What every folder of problems/ must hold and do.
#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "tests/problems/support.hpp"

namespace upsolve::test {
namespace {

struct Example {
  std::string input;
  std::string answer;
};

class EveryProblem : public testing::TestWithParam<const problem::Builtin*> {
 protected:
  [[nodiscard]] std::string_view file(std::string_view path) const {
    return embedded_file(fmt::format("problems/{}/{}", name, path));
  }

  [[nodiscard]] std::vector<Example> examples() const {
    std::vector<Example> found;
    for (const auto& [path, input] : embedded_folder(fmt::format("problems/{}/examples/", name))) {
      if (!path.ends_with(".in")) continue;
      const auto answer = file(fmt::format("examples/{}.out", path.substr(0, path.size() - 3)));
      found.push_back({std::string(input), std::string(trim(answer))});
    }
    EXPECT_GE(found.size(), 2U);
    return found;
  }

  const problem::Builtin& builtin = *GetParam();
  std::string_view name = builtin.name;
};

INSTANTIATE_TEST_SUITE_P(Folders, EveryProblem, testing::ValuesIn(problem::builtins()),
                         [](const auto& test) { return std::string(test.param->name); });

TEST_P(EveryProblem, IsFoundByNameIdAndUrl) {
  EXPECT_EQ(problem::find_builtin(name), &builtin);
  for (const std::string_view id : builtin.ids) EXPECT_EQ(problem::find_builtin(id), &builtin);
  for (const char* ending : {"", "/", "?lang=en", "#top"}) {
    EXPECT_EQ(problem::find_builtin(std::string(builtin.url) + ending), &builtin);
  }
  EXPECT_EQ(problem::find_builtin(fmt::format("folder/{}", builtin.ids.front())), nullptr);
}

TEST_P(EveryProblem, HasNotesWithTheSameSectionsInBothLanguages) {
  for (const char* path : {"notes.en.md", "notes.ko.md"}) {
    const auto is_heading = [](std::string_view line) { return line.starts_with("## "); };
    EXPECT_EQ(std::ranges::count_if(split_lines(file(path)), is_heading), 7) << path;
    EXPECT_NE(file(path).find(builtin.url), std::string_view::npos) << path;
  }
  EXPECT_NE(file("solutions/accepted/textbook.cpp").find("int main"), std::string_view::npos);
}

TEST_P(EveryProblem, SolvesItsExamples) {
  for (const auto& [input, answer] : examples()) EXPECT_TRUE(solves(name, input, answer));
}

TEST_P(EveryProblem, ChecksOutputs) {
  for (const auto& [input, answer] : examples()) {
    EXPECT_EQ(problem::check(builtin, input, "\xEF\xBB\xBF " + answer + " \r\n\r\n"), std::nullopt);
    for (const std::string& wrong : {std::string(), answer + "0", answer + " 0", "0" + answer}) {
      EXPECT_NE(problem::check(builtin, input, wrong), std::nullopt) << wrong;
    }
  }
}

TEST_P(EveryProblem, RefusesAMissingExtraOrSpoiltWord) {
  for (const auto& [input, answer] : examples()) {
    EXPECT_TRUE(refusal_of(name, input + "1\n").starts_with("input:"));
    for (const std::string_view word : split_words(input)) {
      const auto at = static_cast<std::size_t>(word.data() - input.data());
      const std::string before = input.substr(0, at);
      EXPECT_TRUE(refusal_of(name, before).starts_with("input:")) << before;
      const std::string place = fmt::format("input:{}:{}: ", 1 + std::ranges::count(before, '\n'),
                                            at - before.rfind('\n'));
      const std::string message =
          refusal_of(name, std::string(input).replace(at, word.size(), "-7"));
      EXPECT_TRUE(message.starts_with(place) && message.ends_with("found -7")) << message;
    }
  }
}

TEST_P(EveryProblem, RejectsAProofWithAnyCharacterDroppedOrAnotherAnswer) {
  for (const auto& [input, answer] : examples()) {
    const std::string proof = proof_of(name, input);
    for (std::size_t at = 0; at < proof.size(); ++at) {
      if (is_space(proof[at])) continue;
      const std::string altered = std::string(proof).erase(at, 1);
      EXPECT_TRUE(verdict_on(name, input, altered).starts_with("rejected")) << altered;
    }
    for (const Example& other : examples()) {
      if (other.answer == answer) continue;
      const std::string claim = R"("answer": ")";
      const std::string altered =
          std::string(proof).replace(proof.find(claim) + claim.size(), answer.size(), other.answer);
      EXPECT_TRUE(verdict_on(name, input, altered).starts_with("rejected")) << altered;
      EXPECT_TRUE(verdict_on(name, other.input, proof).starts_with("rejected")) << other.input;
    }
  }
}

TEST_P(EveryProblem, NeverVerifiesAnAnswerThatAChangedInputMakesWrong) {
  for (const auto& [input, answer] : examples()) {
    const std::string proof = proof_of(name, input);
    for (std::size_t at = 0; at < input.size(); ++at) {
      for (char digit = '0'; digit <= '9' && !is_space(input[at]); ++digit) {
        const std::string changed = std::string(input).replace(at, 1, 1, digit);
        if (!refusal_of(name, changed).starts_with("answered")) continue;
        if (!problem::check(builtin, changed, answer)) continue;
        EXPECT_TRUE(verdict_on(name, changed, proof).starts_with("rejected")) << changed;
      }
    }
  }
}

// Users keep proofs. Never change these files; add more.
TEST_P(EveryProblem, StillVerifiesItsStoredProofs) {
  const char* root = std::getenv("UPSOLVE_SOURCE_DIR");
  const std::string folder = fmt::format("{}/tests/problems/proofs", root == nullptr ? "." : root);
  int count = 0;
  for (std::filesystem::path path : std::filesystem::directory_iterator(folder)) {
    if (!path.stem().string().starts_with(name) || path.extension() != ".json") continue;
    const std::string proof = read_file(path);
    const std::string verdict = verdict_on(name, read_file(path.replace_extension(".in")), proof);
    EXPECT_TRUE(verdict.starts_with("verified")) << path << verdict;
    ++count;
  }
  EXPECT_GE(count, 1);
}

TEST(FindBuiltin, TakesIdsAsPeopleWriteThem) {
  for (const char* typed : {"12886", "boj12886", "BOJ 12886", "boj.kr/12886", "Stones"}) {
    EXPECT_EQ(problem::require_builtin(typed).name, "stones");
  }
  for (const char* typed : {"ARC090_B", "https://abc087.contest.atcoder.jp/tasks/arc090_b"}) {
    EXPECT_EQ(problem::require_builtin(typed).name, "people");
  }
  for (const char* typed : {"", "boj", "bojarc090_b", "https://codeforces.com/12886"}) {
    EXPECT_EQ(problem::find_builtin(typed), nullptr) << typed;
  }
}

}  // namespace
}  // namespace upsolve::test
