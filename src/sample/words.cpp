#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "sample/style.hpp"

namespace upsolve::sample {
namespace {

using Letters = std::span<char>;

/// The chance of what is certain: a letter is drawn from 16 bits.
constexpr std::uint64_t certain = 65536;

/// Each letter is `usual` with that chance, and otherwise any of the alphabet.
void scatter(Random& random, std::string_view alphabet, Letters word, char usual = 0,
             std::uint64_t chance = 0) {
  const std::uint64_t scale = (alphabet.size() << 32) / (certain - chance);
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < word.size(); ++at, bits >>= 16) {
    if (at % 4 == 0) bits = random.next();
    const std::uint64_t pick = (bits & 0xFFFF) * scale >> 32;
    word[at] = pick < alphabet.size() ? alphabet[pick] : usual;
  }
}

void fill_runs(Random& random, std::string_view alphabet, Letters word, std::size_t longest) {
  while (!word.empty()) {
    const std::size_t run = std::min<std::size_t>(word.size(), 1 + random.below(longest));
    std::fill_n(word.begin(), run, alphabet[random.below(alphabet.size())]);
    word = word.subspan(run);
  }
}

/// Each Fibonacci word is the last one followed by the one before, which is a prefix of it.
void fill_fibonacci(char first, char second, Letters word) {
  std::size_t shorter = 1;
  std::size_t longer = 2;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (at == longer + shorter) longer += std::exchange(shorter, longer);
    word[at] = at == 0 ? first : at == 1 ? second : word[at - longer];
  }
}

void fill_balanced(Random& random, char open, char close, Letters word, bool nested) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const bool opens = depth == 0 || (depth + 1 < word.size() - at && (nested || random.one_in(2)));
    word[at] = opens ? open : close;
    depth = opens ? depth + 1 : depth - 1;
  }
}

/// With `in_turn`, the period is the alphabet, shifted by the word's number.
void fill_periodic(Random& random, std::string_view alphabet, Letters word, std::size_t number,
                   bool in_turn) {
  const std::size_t period = in_turn ? alphabet.size() : 2 + random.below(word.size() / 2 + 1);
  scatter(random, alphabet, word.first(std::min(period, word.size())));
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (at >= period) word[at] = word[at - period];
    if (at < period && in_turn) word[at] = alphabet[(at + number) % alphabet.size()];
  }
}

/// Random letters, sorted, mirrored, or copied from the `previous` letters before the word.
void fill_scattered(Pattern pattern, Random& random, std::string_view alphabet, Letters word,
                    std::size_t previous) {
  scatter(random, alphabet, word);
  if (pattern == Pattern::ascending || pattern == Pattern::descending) sort_letters(word);
  if (pattern == Pattern::descending) std::ranges::reverse(word);
  if (pattern == Pattern::palindrome) std::copy_n(word.begin(), word.size() / 2, word.rbegin());
  if (pattern == Pattern::near_copy) {
    std::copy_n(word.data() - previous, std::min(previous, word.size()), word.begin());
  }
  if (pattern >= Pattern::palindrome && random.one_in(pattern == Pattern::near_copy ? 2 : 4)) {
    const std::size_t at = random.below(word.size());
    word[at] = alphabet[random.below(alphabet.size())];
  }
}

/// `count` letters, from the capitals, the small letters, the digits and the signs in turn.
std::string mixed_letters(std::string_view alphabet, std::size_t count, std::uint64_t seed) {
  std::array<std::string, 4> kinds;
  for (const char letter : alphabet) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    const bool is_small = letter >= 'a' && letter <= 'z';
    kinds[is_capital ? 0 : is_small ? 1 : letter >= '0' && letter <= '9' ? 2 : 3] += letter;
  }
  std::string mixed;
  for (std::size_t turn = 0; mixed.size() < count; ++turn) {
    const std::string& kind = kinds[(seed + turn) % kinds.size()];
    if (turn / kinds.size() < kind.size()) mixed += kind[turn / kinds.size()];
  }
  return mixed;
}

void draw_letters(const Style& style, Random& random, std::string_view alphabet, std::size_t length,
                  std::size_t number, std::size_t previous, std::string& letters) {
  if (length == 0) return;
  letters.resize(letters.size() + length);
  const Letters word(letters.data() + letters.size() - length, length);
  const std::size_t used = std::min(style.letters, alphabet.size());
  const bool from_end = style.pattern == Pattern::last_letter || style.seed % 5 == 0;
  const char wall = alphabet.find('#') != alphabet.npos ? '#' : alphabet.back();
  const char floor = alphabet.front() == wall ? alphabet.back() : alphabet.front();
  std::string mixed;
  if (style.pattern != Pattern::first_letter) {
    const bool mixes = !from_end && used < alphabet.size() && style.seed % 5 > 2;
    if (mixes) mixed = mixed_letters(alphabet, used, style.seed / 64);
    alphabet = mixes ? mixed : alphabet.substr(from_end ? alphabet.size() - used : 0, used);
  }
  const char first = alphabet.front();
  const char last = alphabet.back();
  switch (style.pattern) {
    case Pattern::first_letter:
    case Pattern::last_letter:
    case Pattern::odd_end:
      std::ranges::fill(word, style.pattern == Pattern::last_letter ? last : first);
      if (style.pattern == Pattern::odd_end)
        (style.seed % 3 == 0 ? word.front() : word.back()) = last;
      return;
    case Pattern::mostly_first:
    case Pattern::mostly_last:
      return scatter(random, alphabet, word, style.pattern == Pattern::mostly_first ? first : last,
                     certain - (certain / 2 >> style.seed / 8 % (length > 30 ? 5 : 2)));
    case Pattern::runs:
      return fill_runs(random, alphabet, word,
                       std::max<std::size_t>(3, length >> (1 + style.seed % 8)));
    case Pattern::fibonacci:
      return fill_fibonacci(first, last, word);
    case Pattern::balanced:
      return fill_balanced(random, first, alphabet[std::min<std::size_t>(1, used - 1)], word,
                           style.seed % 4 == 0);
    case Pattern::snake:
      std::ranges::fill(word, number % 2 == 0 ? floor : wall);
      (number % 4 == 1 ? word.back() : word.front()) = floor;
      return;
    case Pattern::periodic:
      return fill_periodic(random, alphabet, word, number, style.seed % 2 == 0);
    default:
      return fill_scattered(style.pattern, random, alphabet, word, previous);
  }
}

/// Puts spaces in a line of text: none, a few, many, or nothing else.
void add_spaces(const Style& style, Random& random, Letters line) {
  constexpr std::uint64_t in_256[] = {0, 8, 40, 40, 64, 128, 128, 224, 256};
  const std::uint64_t chance = style.pattern == Pattern::last_letter ? 256
                               : style.pattern == Pattern::random
                                   ? 40
                                   : in_256[style.seed / 16 % std::size(in_256)];
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < line.size(); ++at, bits >>= 8) {
    if (at % 8 == 0) bits = random.next();
    const char choices[] = {line[at], ' '};
    line[at] = choices[(bits & 255) < chance ? 1 : 0];
  }
}

}  // namespace

void sort_letters(Letters word) {
  if (word.size() < 64) return std::sort(word.begin(), word.end());
  std::array<std::size_t, 128> counts{};
  for (const char letter : word) ++counts[static_cast<unsigned char>(letter)];
  auto next = word.begin();
  for (std::size_t letter = 0; letter < counts.size(); ++letter) {
    next = std::fill_n(next, counts[letter], static_cast<char>(letter));
  }
}

void draw_word(const Style& style, Random& random, std::string_view alphabet, std::size_t length,
               std::size_t number, std::size_t previous, std::string& letters) {
  const std::size_t space = alphabet.find(' ');
  if (space == alphabet.npos || alphabet.size() == 1) {
    return draw_letters(style, random, alphabet, length, number, previous, letters);
  }
  // A style takes only a few letters of its class, and text needs the space whichever they are.
  draw_letters(style, random, std::string(alphabet).erase(space, 1), length, number, previous,
               letters);
  if (style.pattern != Pattern::first_letter)
    add_spaces(style, random, Letters(letters).last(length));
}

}  // namespace upsolve::sample
