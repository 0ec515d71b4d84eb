#include "edit/editor.hpp"

#include <gtest/gtest.h>

#include <map>

#include "format/read.hpp"
#include "format/write.hpp"
#include "tests/format/corpus.hpp"
#include "tests/structure/meanings.hpp"

namespace upsolve::edit {
namespace {

struct Subject {
  explicit Subject(const std::string& source)
      : problem(problem::describe_problem(source)), editor(*problem.description) {}

  problem::Problem problem;
  Editor editor;
  Random random{1};

  [[nodiscard]] format::Input read(const std::string& text) const {
    return read_input(*problem.description, text, "", true);
  }
  [[nodiscard]] std::string text(const std::optional<format::Input>& input) const {
    return input ? write_input(*problem.description, *input) : "nothing";
  }
  /// With `count` more of the first sequence.
  std::string grown(const std::string& input, std::size_t count) {
    return text(editor.grow(read(input), editor.sequences(read(input))[0], count, random));
  }
};

TEST(Editor, ErasesInsertsAndSplicesSideBySideArrays) {
  Subject it("n:1..5; a[n]:1..9; s:[a-z]{n}");
  const format::Input input = it.read("3\n1 2 3\nabc\n");
  const format::Input donor = it.read("4\n6 7 8 9\nwxyz\n");
  const Sequence n = it.editor.sequences(input)[0];
  const Piece piece{donor, 0, {1, 3}};
  EXPECT_EQ(it.text(it.editor.erase(input, n, {1, 2})), "2\n1 3\nac\n");
  EXPECT_EQ(it.text(it.editor.insert(input, n, 1, piece, it.random)), "5\n1 7 8 2 3\naxybc\n");
  EXPECT_EQ(it.text(it.editor.splice(input, n, {2, 3}, piece, it.random)), "4\n1 2 7 8\nabxy\n");
  EXPECT_EQ(it.text(it.editor.splice(input, n, {0, 3}, piece, it.random)), "2\n7 8\nxy\n");
  EXPECT_EQ(it.text(it.editor.erase(input, n, {0, 3})), "nothing");
  EXPECT_EQ(it.grown("3\n1 2 3\nabc\n", 3), "nothing");
}

TEST(Editor, GrowsEachShapeInItsOwnWay) {
  EXPECT_EQ(Subject("s:[a-z]{1..9}; t:[a-z]{len(s)}").grown("ab\nxy\n", 3), "ababa\nxyxyx\n");
  EXPECT_EQ(Subject("n:1..9; p[n]:1..n distinct").grown("2\n2 1\n", 2), "4\n2 1 4 3\n");
  EXPECT_EQ(Subject("n:1..9; a[n]:1..9 sorted").grown("2\n3 5\n", 1), "3\n3 3 5\n");
  EXPECT_EQ(Subject("n:1..9; n-1 * u,v:1..n tree").grown("3\n1 2\n2 3\n", 1), "4\n1 2\n2 3\n4 2\n");
  EXPECT_EQ(Subject("n:1..9 k:0..99; a[n]:1..9; sum a == k").grown("2 8\n3 5\n", 1),
            "3 11\n3 5 3\n");
  EXPECT_EQ(Subject("h,w:1..9; h * g:[.#]{w} once S").grown("1 2\nS#\n", 1), "2 2\nS#\n.#\n");
  EXPECT_EQ(Subject("t:1..9; t *; n:1..9; a[n]:1..n").grown("1\n2\n2 1\n", 1),
            "2\n2\n2 1\n2\n2 1\n");
}

TEST(Editor, KeepsEveryWordsMeaningAndCanEditUnderIt) {
  for (const test::Meaning& meaning : test::meanings()) {
    std::string source;
    for (const char letter : meaning.lines) source += letter == '$' ? "24" : std::string(1, letter);
    // A new vertex needs a new edge.
    if (meaning.word == "tree") source = "n:1..24; n-1 * u,v:1..n";
    Subject it(source + ' ' + meaning.use);
    int longer = 0;
    int shorter = 0;
    for (std::uint64_t variant = 0; variant < 45; ++variant) {
      const format::Input input = it.read(generate_input(it.problem, {.variant = variant}));
      for (const Sequence& sequence : it.editor.sequences(input)) {
        if (sequence.length(input) == 0) continue;
        const auto count = [&](const std::optional<format::Input>& result) {
          EXPECT_TRUE(!result || meaning.holds(test::Body(it.text(result)))) << it.text(result);
          return result ? 1 : 0;
        };
        longer += count(it.editor.grow(input, sequence, 2, it.random));
        shorter += count(it.editor.erase(input, sequence, {0, 1}));
      }
    }
    EXPECT_GE(longer, 10) << it.problem.source;
    EXPECT_GE(shorter, 10) << it.problem.source;
  }
}

TEST(Editor, MostlySucceedsAndGivesTheLengthAskedForInAnyDescription) {
  std::vector<std::string> sources = test::corpus();
  for (std::uint64_t seed = 0; seed < 100; ++seed)
    sources.push_back(test::random_description(seed));
  std::map<std::string, std::pair<int, int>> made_and_tried;
  for (const std::string& source : sources) {
    Subject it(source);
    const format::Input donor = it.read(generate_input(it.problem, {.seed = 2}));
    for (std::uint64_t variant = 0; variant < (test::slow_build ? 2 : 6); ++variant) {
      const format::Input input = it.read(generate_input(it.problem, {.variant = variant}));
      const std::vector<Sequence> sequences = it.editor.sequences(input);
      if (sequences.empty()) continue;
      const Sequence sequence = sequences[it.random.below(sequences.size())];
      const std::size_t length = sequence.length(input);
      if (length == 0 || sequence.length(donor) == 0) continue;
      const std::size_t at = it.random.below(length);
      const Piece piece{donor, sequence.row, {0, 2}};
      const auto expect = [&](const char* edit, const std::optional<format::Input>& result,
                              std::size_t wanted) {
        ++made_and_tried[edit].second;
        if (!result) return;
        ++made_and_tried[edit].first;
        EXPECT_EQ(test::refusal(it.problem, it.text(result)), "") << source;
        EXPECT_EQ(sequence.length(*result), wanted) << source;
      };
      expect("erase", it.editor.erase(input, sequence, {at, at + 1}), length - 1);
      expect("insert", it.editor.insert(input, sequence, at, piece, it.random), length + 2);
      expect("grow", it.editor.grow(input, sequence, 3, it.random), length + 3);
      expect("splice", it.editor.splice(input, sequence, {at, at + 1}, piece, it.random),
             length + 1);
    }
  }
  for (const auto& [edit, counts] : made_and_tried) {
    EXPECT_GT(2 * counts.first, counts.second) << edit;
    RecordProperty(edit, fmt::format("{} of {}", counts.first, counts.second));
  }
}

}  // namespace
}  // namespace upsolve::edit
