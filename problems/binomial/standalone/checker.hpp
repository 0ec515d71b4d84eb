// C++17 with the standard library alone: exported packages carry this file as it is.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <vector>

namespace upsolve::binomial {

/// Digits as a program prints them: no sign, and no leading zero.
inline std::optional<std::uint64_t> plain_number(const std::string& word) {
  std::uint64_t value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  return std::to_string(value) == word ? std::optional(value) : std::nullopt;
}

/// Why an output's words are not a best pair. `for_each(visit)` must call `visit` with every value
/// of the input, of which two differ and none passes 2^62.
///
/// C(a, b) grows with a, and as b nears a/2 from either side, so no coefficient is computed.
template <typename ForEach>
std::optional<std::string> find_fault(std::uint64_t greatest, const std::vector<std::string>& words,
                                      ForEach for_each) {
  using std::to_string;
  if (words.size() > 2) return "expected the end of the output after a and b, found more";
  if (words.size() < 2) return "expected two numbers a and b, found the end of the output";
  if (!plain_number(words[0])) return "expected a plain number for a";
  if (!plain_number(words[1])) return "expected a plain number for b";
  const std::uint64_t a = *plain_number(words[0]);
  const std::uint64_t b = *plain_number(words[1]);
  if (a <= b) return "expected a > b, found a = " + to_string(a) + " and b = " + to_string(b);
  if (a != greatest) {
    return "expected a = " + to_string(greatest) + ", the greatest value, found " + to_string(a);
  }
  const auto reach = [a](std::uint64_t value) { return std::min(value, a - value); };
  bool has_b = false;
  std::uint64_t best = b;
  for_each([&](std::uint64_t value) {
    has_b = has_b || value == b;
    if (reach(value) > reach(best)) best = value;
  });
  if (!has_b) return "b = " + to_string(b) + " is not in the list";
  if (best == b) return std::nullopt;
  return "C(" + to_string(a) + ", " + to_string(best) + ") is greater than C(" + to_string(a) +
         ", " + to_string(b) + ")";
}

}  // namespace upsolve::binomial

/// Why the output is wrong for a valid input, or nothing if it is right.
inline std::optional<std::string> upsolve_check(std::istream& input, std::istream& output) {
  std::size_t count = 0;
  input >> count;
  std::vector<std::uint64_t> values;
  std::uint64_t greatest = 0;
  for (std::uint64_t value = 0; values.size() < count && input >> value;) {
    values.push_back(value);
    greatest = std::max(greatest, value);
  }
  std::vector<std::string> words;
  for (std::string word; words.size() < 3 && output >> word;) words.push_back(word);
  return upsolve::binomial::find_fault(greatest, words, [&](auto visit) {
    for (const std::uint64_t value : values) visit(value);
  });
}
