#include <algorithm>
#include <stdexcept>

#include "algo/require.hpp"
#include "problems/div3mul2/standalone/rule.hpp"
#include "upsolve/div3mul2.hpp"

namespace upsolve::div3mul2 {

Chain solve(std::span<const std::uint64_t> values) {
  algo::require(!values.empty(), "div3mul2: there must be a value");
  algo::require(std::ranges::count(values, 0U) == 0, "div3mul2: every value must be positive");
  const std::vector<std::uint64_t> shuffled(values.begin(), values.end());
  if (const auto gap = find_gap(shuffled)) throw std::invalid_argument("div3mul2: " + gap->reason);
  Chain chain;
  for (const std::size_t index : chain_order(shuffled)) {
    if (!chain.values.empty()) {
      const bool grows = values[index] > chain.values.back();
      chain.steps.push_back(grows ? Step::multiply_by_2 : Step::divide_by_3);
    }
    chain.values.push_back(values[index]);
  }
  return chain;
}

}  // namespace upsolve::div3mul2
