// C++17 with the standard library alone: exported packages carry this file as it is.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace upsolve::div3mul2 {

/// The indices of the values in the only order that could be a chain: no step adds a factor of 3,
/// and between two steps that remove one, the values grow. Requires positive values.
inline std::vector<std::size_t> chain_order(const std::vector<std::uint64_t>& values) {
  std::vector<std::pair<int, std::uint64_t>> keys;
  std::vector<std::size_t> order;
  for (const std::uint64_t value : values) {
    int threes = 0;
    for (std::uint64_t rest = value; rest % 3 == 0; rest /= 3) ++threes;
    order.push_back(keys.size());
    keys.emplace_back(-threes, value);
  }
  std::sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
    return std::pair(keys[left], left) < std::pair(keys[right], right);
  });
  return order;
}

struct Gap {
  std::size_t index;  ///< of the value that no step reaches
  std::string reason;
};

/// Where the values fail to be a chain, if they do. Requires positive values.
inline std::optional<Gap> find_gap(const std::vector<std::uint64_t>& values) {
  const std::vector<std::size_t> order = chain_order(values);
  for (std::size_t at = 1; at < order.size(); ++at) {
    const std::uint64_t from = values[order[at - 1]];
    const std::uint64_t to = values[order[at]];
    if ((from % 3 == 0 && from / 3 == to) || (to % 2 == 0 && to / 2 == from)) continue;
    if (from == to) return Gap{order[at], "no chain: " + std::to_string(to) + " is there twice"};
    return Gap{order[at], "no chain: there is a gap between " + std::to_string(from) + " and " +
                              std::to_string(to) + ", which is neither a third of it nor twice it"};
  }
  return std::nullopt;
}

}  // namespace upsolve::div3mul2

/// Why a well-formed input has no chain, or nothing if it has one.
inline std::optional<std::string> upsolve_rule(std::istream& input) {
  std::size_t count = 0;
  input >> count;
  std::vector<std::uint64_t> values;
  for (std::uint64_t value = 0; values.size() < count && input >> value && value > 0;) {
    values.push_back(value);
  }
  if (values.empty() || values.size() < count) return "expected N and then N positive numbers";
  if (const auto gap = upsolve::div3mul2::find_gap(values)) return gap->reason;
  return std::nullopt;
}
