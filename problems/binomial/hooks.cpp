#include "problem/hooks.hpp"

#include <algorithm>

namespace upsolve::binomial {
namespace {

std::string_view list_name(std::uint64_t variant) { return variant % 4 == 3 ? "near-half" : ""; }

/// Puts two values at almost the same distance from half the maximum, one on each side.
std::string make_list(const generate::Request& request, Random& random,
                      const problem::Drafts& drafts) {
  std::string draft = drafts();
  if (list_name(request.variant).empty()) return draft;
  std::vector<std::int64_t> numbers = problem::numbers_of(draft);
  const auto values = numbers.begin() + 1;
  const std::int64_t maximum = *std::max_element(values, numbers.end());
  const std::int64_t below = maximum / 2 - random.between(0, 2);
  for (const std::int64_t wanted : {below, maximum - below + random.between(-1, 1)}) {
    std::int64_t& value = numbers[1 + random.below(numbers.size() - 1)];
    const bool is_new = std::find(values, numbers.end(), wanted) == numbers.end();
    if (is_new && value != maximum && wanted >= 0 && wanted < maximum) value = wanted;
  }
  return problem::lines_of(numbers, 1, numbers.size() - 1);
}

}  // namespace

problem::Hooks hooks() { return {.generate = make_list, .variant_name = list_name}; }

}  // namespace upsolve::binomial
