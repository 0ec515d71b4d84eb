#include "judge/weight.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/text.hpp"

namespace upsolve::judge {
namespace {

constexpr std::size_t longest_integer = 19;
constexpr std::size_t last_part = Weight::part_count - 1;

/// Its numbers go to the parts from `part` on.
void add_words(Weight& weight, std::string_view text, std::size_t part) {
  for (std::string_view word; !(word = take_word(text)).empty();) {
    if (word.size() > 1 && word.front() == '-') word.remove_prefix(1);
    std::size_t digits = 0;
    std::uint64_t value = 0;
    for (; digits < word.size() && word[digits] >= '0' && word[digits] <= '9'; ++digits)
      value = value * 10 + static_cast<std::uint64_t>(word[digits] - '0');
    if (digits < word.size() && word.front() != '.') word = word.substr(0, word.find('.'));
    const bool is_number = digits == word.size() && digits <= longest_integer;
    weight.length += is_number ? 1 : static_cast<double>(word.size());
    if (!is_number) continue;
    weight.parts[part] = std::max(weight.parts[part], static_cast<double>(value));
    part = std::min(part + 1, last_part);
  }
}

}  // namespace

Weight weigh(std::string_view input) {
  const std::size_t line_end = std::min(input.find('\n'), input.size());
  Weight weight;
  add_words(weight, input.substr(0, line_end), 0);
  add_words(weight, input.substr(line_end), last_part);
  weight.magnitude = std::ranges::max(weight.parts);
  return weight;
}

Weight heaviest_of(Weight one, const Weight& other) {
  one.length = std::max(one.length, other.length);
  one.magnitude = std::max(one.magnitude, other.magnitude);
  std::ranges::transform(one.parts, other.parts, one.parts.begin(), std::ranges::max);
  return one;
}

bool SlowParts::narrow(const Weight& slow, const Weight& easy) {
  std::bitset<Weight::part_count> great;
  for (std::size_t part = 0; part < great.size(); ++part)
    great[part] = slow.parts[part] > easy.parts[part];
  if (great.any()) suspects_ &= great;
  return great.any();
}

double SlowParts::least_in(const Weight& weight) const {
  double least = HUGE_VAL;
  for (std::size_t part = 0; part < suspects_.size(); ++part) {
    if (suspects_[part]) least = std::min(least, weight.parts[part]);
  }
  return least;
}

bool SlowParts::reaches(const Weight& weight, const Weight& edge) const {
  if (suspects_.none() || least_in(edge) == 0) return weight.at_least(edge);
  return weight.length >= edge.length && least_in(weight) >= least_in(edge);
}

}  // namespace upsolve::judge
