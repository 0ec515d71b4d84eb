#include "problem/hooks.hpp"

#include <fmt/format.h>

#include <charconv>

namespace upsolve::problem {

std::vector<std::int64_t> numbers_of(std::string_view input) {
  std::vector<std::int64_t> numbers;
  const char* end = input.data() + input.size();
  for (const char* next = input.data(); next < end;) {
    std::int64_t number = 0;
    const auto [stop, failure] = std::from_chars(next, end, number);
    if (failure == std::errc()) numbers.push_back(number);
    next = failure == std::errc() ? stop : next + 1;
  }
  return numbers;
}

std::string lines_of(const std::vector<std::int64_t>& numbers, std::size_t head,
                     std::size_t width) {
  std::string text;
  std::size_t line_end = head;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const fmt::format_int digits(numbers[at]);
    text.append(digits.data(), digits.size());
    text += at + 1 == line_end ? '\n' : ' ';
    if (at + 1 == line_end) line_end += width;
  }
  return text;
}

}  // namespace upsolve::problem
