#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>

#include "package/validator_source.hpp"
#include "tests/format/corpus.hpp"

namespace upsolve::package {
namespace {

int run_in(const TemporaryFolder& folder, std::string_view command) {
  const int status =
      std::system(fmt::format("cd {} && {}", shell_word(folder.path()), command).c_str());
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void build_program(const TemporaryFolder& folder, std::string_view source) {
  write_file(folder.path() + "/main.cpp", source);
  ASSERT_EQ(run_in(folder, "c++ -std=c++17 -Wall -Wextra -Werror -static main.cpp -o main"), 0);
}

/// One small change: to a token, to the spacing, or to the lines.
std::string mutated(std::string text, Random& random) {
  const std::size_t at = random.below(text.size());
  const std::vector<std::string_view> words = split_words(text);
  if (random.one_in(3) || words.empty()) {
    constexpr std::string_view pieces[] = {"",  " ", "\n", "\r\n", "\t", "0", "-",
                                           "+", ".", ".0", "S",    "#",  "a"};
    const std::string_view piece = pieces[random.below(std::size(pieces))];
    return text.replace(at, random.below(2), piece);
  }
  if (random.one_in(6))
    return random.one_in(2) ? text + text.substr(text.rfind('\n', at) + 1) : text.substr(0, at);
  const std::string_view word = words[random.below(words.size())];
  const std::string other =
      random.one_in(2)
          ? std::string(words[random.below(words.size())])
          : std::to_string(std::atoll(std::string(word).c_str()) / 2 + random.between(-1, 3));
  return text.replace(static_cast<std::size_t>(word.data() - text.data()), word.size(), other);
}

// Compiling is slow, so one program holds every description's part, and forks for each input.
TEST(ExportedValidator, AgreesWithStrictValidation) {
  if (test::slow_build) GTEST_SKIP() << "the exported program is not built with the sanitizers";
  std::vector<std::string> descriptions = test::corpus();
  for (std::uint64_t seed = 0; seed < 8; ++seed)
    descriptions.push_back(test::random_description(seed));
  descriptions.emplace_back(
      "x:-9..9 y:-3..3 where x/y >= -2^70 and x%y < 2 and y^abs(x) != 4; '\"\\\\?\?/' "
      "s:[\"?\\\\]{3}");
  std::string source;
  std::string table;
  std::string records;
  std::vector<std::tuple<std::size_t, std::string, bool>> cases;
  Random random(1);
  for (std::size_t number = 0; number < descriptions.size(); ++number) {
    const problem::Problem problem = problem::describe_problem(descriptions[number]);
    const std::string whole = validator_source(problem);
    const std::size_t own = whole.rfind("namespace validator {");
    if (number == 0) source = whole.substr(0, own);
    source += fmt::format("namespace part{} {{ using namespace ::validator; {} }}\n", number,
                          whole.substr(own, whole.rfind("int main") - own));
    table += fmt::format("part{}::validator::read_all,", number);
    for (std::uint64_t variant = 0; variant < 24; ++variant) {
      std::string input = generate_input(
          problem, {.variant = variant,
                    .size = variant % 3 == 0 ? generate::Size::small : generate::Size::tiny});
      if (variant >= 3) input = mutated(input, random);
      records += fmt::format("{} {}\n{}", number, input.size(), input);
      cases.emplace_back(number, input, test::refusal(problem, input).empty());
    }
  }
  const TemporaryFolder folder;
  build_program(folder, source + R"(
    #include <sys/wait.h>
    #include <unistd.h>
    int main() {
      void (*parts[])() = {)" +
                            table + R"(};
      std::ostringstream all;
      all << std::cin.rdbuf();
      std::istringstream records(all.str());
      for (std::size_t part = 0, size = 0; records >> part >> size;) {
        validator::text.resize(size);
        records.ignore().read(validator::text.data(), static_cast<std::streamsize>(size));
        if (fork() == 0) parts[part](), _exit(42);
        int status = 0;
        wait(&status);
        std::cout << (WIFEXITED(status) ? WEXITSTATUS(status) : -1) << std::endl;
      }
    })");
  write_file(folder.path() + "/records", records);
  ASSERT_EQ(run_in(folder, "./main < records > codes 2> /dev/null"), 0);
  const std::string codes = read_file(folder.path() + "/codes");
  const std::vector<std::string_view> lines = split_lines(codes);
  ASSERT_EQ(lines.size(), cases.size());
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const auto& [number, input, valid] = cases[at];
    EXPECT_EQ(lines[at], valid ? "42" : "43") << descriptions[number] << '\n' << quote(input, 300);
  }
  EXPECT_GT(std::ranges::count(lines, "42"), std::ssize(lines) / 8);
  EXPECT_GT(std::ranges::count(lines, "43"), std::ssize(lines) / 4);
}

TEST(ExportedValidator, AppliesABuiltinProblemsOwnRule) {
  const TemporaryFolder folder;
  build_program(folder, validator_source(problem::load_problem("div3mul2")));
  EXPECT_EQ(run_in(folder, "printf '3\\n2 6 4\\n' | ./main"), 42);
  EXPECT_EQ(run_in(folder, "printf '3\\n2 6 5\\n' | ./main 2> message"), 43);
  EXPECT_NE(read_file(folder.path() + "/message").find("no chain"), std::string::npos);
  EXPECT_EQ(run_in(folder, "./main < /dev/null 2> message"), 43);
}

}  // namespace
}  // namespace upsolve::package
