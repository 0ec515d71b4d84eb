#include "base/text.hpp"

#include <gtest/gtest.h>

namespace upsolve {
namespace {

using namespace std::string_literals;

TEST(Text, DecodesFilesAsPeopleSaveThem) {
  for (const std::string& bytes :
       {"1 2\r\n3\r\n"s, "1 2\r3\r"s, "1 2\r\r\n3\n\x1a"s, "\xEF\xBB\xBF\x31 2\n3\n"s,
        "\xFF\xFE\x31\0 \0\x32\0\r\0\n\0\x33\0\n\0"s, "\xFE\xFF\0\x31\0 \0\x32\0\n\0\x33\0\n"s}) {
    EXPECT_EQ(decode_text(bytes), "1 2\n3\n");
  }
  EXPECT_EQ(clean_text("1\u00a02\u200b\n돌\xff"), "1 2\n돌\xff");
}

TEST(Text, EscapesWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\n돌\xff\xC2\x9B"), "a\\x1b[2J\n돌\\xff\\u009b");
  EXPECT_EQ(quote("돌돌\n", 4), "'돌...'");
}

TEST(Text, QuotesForAShell) {
  EXPECT_EQ(shell_word("a/b.cpp"), "a/b.cpp");
  EXPECT_EQ(shell_word("it's $x"), "'it'\\''s $x'");
  EXPECT_EQ(shell_word("a\nb"), "$'a\\x0ab'");
}

TEST(Text, SuggestsOnlyNearWords) {
  EXPECT_EQ(nearest_word("jugde", {"solve", "judge"}), "judge");
  EXPECT_EQ(nearest_word("xylophone", {"solve", "judge"}), std::nullopt);
}

}  // namespace
}  // namespace upsolve
