#include "base/reader.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"

namespace upsolve {
namespace {

using Numbers = std::vector<std::uint64_t>;

constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

Numbers read_numbers(const std::string& text, std::size_t rows, std::size_t width = 1,
                     std::uint64_t high = any_number) {
  Reader reader(TextSource(text, "in"));
  const NumberField fields[] = {{"a", 0, high}, {"b", 0, high}, {"c", 0, high}};
  Numbers numbers;
  reader.rows(std::span(fields, width), 0, rows, [&](auto batch, std::uint64_t row) {
    EXPECT_EQ(row * width, numbers.size());
    numbers.insert(numbers.end(), batch.begin(), batch.end());
  });
  reader.finish();
  return numbers;
}

std::string refusal(const std::string& text, std::size_t rows, std::uint64_t high = any_number) {
  try {
    read_numbers(text, rows, 1, high);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string as_utf16(const std::string& ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : ascii)
    bytes += big_endian ? std::string{0, letter} : std::string{letter, 0};
  return bytes;
}

TEST(Reader, ReadsNumbersOfEveryLengthAcrossBlocks) {
  const std::vector<std::string> gaps = {
      " ", " ", "\n", "\r\n", "\r", "\t\t", "\u00A0", " \u200B", std::string(70, ' ')};
  Random random(1);
  for (std::size_t round = 0; round < 18; ++round) {
    Numbers numbers(30'000);
    std::string text;
    for (std::uint64_t& number : numbers) {
      number = random.next();
      number >>= round % 2 == 0 ? random.below(64) : 34 + random.below(30);
      text += std::to_string(number) + gaps[random.below(1 + round / 2)];
    }
    ASSERT_EQ(read_numbers(text, numbers.size() / (1 + round % 3), 1 + round % 3), numbers);
  }
}

TEST(Reader, ReadsTheEdgesOfEachLength) {
  Numbers numbers = {any_number};
  std::string text = std::to_string(any_number);
  for (std::uint64_t power = 1, digits = 1; digits <= 20; power *= 10, ++digits) {
    numbers.insert(numbers.end(), {power - 1, power});
    text += " " + std::to_string(power - 1) + " " + std::to_string(power);
  }
  EXPECT_EQ(read_numbers(text + "\n", numbers.size()), numbers);
  EXPECT_EQ(read_numbers("+5 007 -0 000000000000000000000000012\n", 4), (Numbers{5, 7, 0, 12}));
}

TEST(Reader, TakesFilesAsPeopleSaveThem) {
  for (const std::string& text : std::vector<std::string>{
           "1 22\r\n333\r\n", "1 22\r333\r", "\uFEFF1 22\n333", "\n\n 1\t22 \n\n333 \n\n",
           "1 22\r\n333\r\n\x1a", "1 22 333\x1a\r\n", "1\u300022\u00A033\u200B3",
           as_utf16("1 22\r\n333\r\n", false), as_utf16("1 22\n333", true),
           as_utf16("1 22 333", false) + "\x1a"}) {
    EXPECT_EQ(read_numbers(text, 3), (Numbers{1, 22, 333})) << printable_line(text);
  }
}

TEST(Reader, NamesWhatItRefuses) {
  const std::string expected = "in:2:3: expected a[3] in 0..5000, found ";
  for (const auto& [word, found] : std::vector<std::pair<std::string, std::string>>{
           {"5001", "5001"},
           {"-1", "-1"},
           {"1,000", "'1,000', which has a comma; write plain digits, with spaces between numbers"},
           {"1e3", "'1e3', which has an exponent; write all the digits"},
           {"3.0", "'3.0', which has a decimal point; write a whole number"},
           {"18446744073709551617", "'18446744073709551617', which is too long for 64 bits"},
           {"12x", "'12x'"},
           {"+", "'+'"},
           {std::string("7\0", 2), "binary data ('7\\x00')"},
           {"7\x1a", "binary data ('7\\x1a')"}}) {
    EXPECT_EQ(refusal("1\n2 " + word + " 4\n", 4, 5000), expected + found);
  }
  EXPECT_EQ(refusal("1 2\n\n", 3, 9), "in:1:4: expected a[3] in 0..9, found the end of the input");
  EXPECT_EQ(refusal("1 2\n 3", 2, 9), "in:2:2: expected the end of the input, found 3");
  EXPECT_EQ(refusal(" \n", 1, 9), "in:1:1: expected a[1] in 0..9, found an empty file");
  EXPECT_EQ(refusal("Sample Input 1\n5\n", 1, 9),
            "in:1:1: expected a[1] in 0..9, found the text 'Sample Input 1'; remove a title line, "
            "if that is one");
  EXPECT_NE(refusal(std::string(300, '0') + "1", 2), "accepted");
}

TEST(Reader, KnowsItsPlaceAfterManyBlocks) {
  for (const std::string line_end : {"\n", "\r\n", "\r", "\r\r\n"}) {
    std::string text;
    for (int line = 0; line < 40'000; ++line) text += "12 3" + line_end;
    const std::string expected = "in:40001:3: expected a[80002] in 0..99, found 100";
    EXPECT_EQ(refusal(text + "4 100", 80'002, 99), expected);
    EXPECT_EQ(refusal(as_utf16(text + "4 100", false), 80'002, 99), expected);
    EXPECT_EQ(refusal(text + std::string(200'000, '\n'), 80'001, 99),
              "in:40000:5: expected a[80001] in 0..99, found the end of the input");
  }
}

TEST(TextSource, GivesTheWordsAndLinesOfCleanTextWhereverBlocksEnd) {
  const std::vector<std::string> pieces = {"1",    "ab",     " ",       "\n",     "\r",
                                           "\r\n", "\u00A0", "\u200B7", "\uAC00", "\xE2"};
  const auto words_by_line = [](std::string_view text) {
    std::vector<std::vector<std::string_view>> lines;
    for (const std::string_view line : split_lines(text)) lines.push_back(split_words(line));
    return lines;
  };
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    std::string bytes;
    while (bytes.size() < 200) bytes += pieces[random.below(pieces.size())];
    TextSource source(bytes, "in");
    std::string block(TextSource::least_capacity + random.below(60), '\0');
    std::string streamed;
    while (const std::size_t size = source.read(block.data(), block.size())) {
      streamed.append(block, 0, size);
    }
    const std::string whole = clean_text(bytes);
    ASSERT_EQ(words_by_line(streamed), words_by_line(whole)) << printable_line(bytes);
  }
}

}  // namespace
}  // namespace upsolve
