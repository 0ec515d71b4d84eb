#include "algo/disjoint_sets.hpp"
#include "algo/prefetch.hpp"
#include "algo/require.hpp"
#include "upsolve/equals.hpp"

namespace upsolve::equals {
namespace {

void require_valid(std::span<const std::uint32_t> permutation, std::span<const Swap> swaps) {
  const std::size_t count = permutation.size();
  algo::require(count >= 1 && count <= max_count, "equals: n must be in 1..10^8");
  algo::require(swaps.size() <= max_count, "equals: there must be at most 10^8 swaps");
  std::vector<bool> seen(count);
  for (const std::uint32_t value : permutation) {
    algo::require(value < count && !seen[value], "equals: not a permutation of 0..n-1");
    seen[value] = true;
  }
  for (const auto& [first, second] : swaps) {
    algo::require(first < count && second < count, "equals: every position must be below n");
  }
}

}  // namespace

Solution solve(std::span<const std::uint32_t> permutation, std::span<const Swap> swaps) {
  require_valid(permutation, swaps);
  const auto count = static_cast<std::uint32_t>(permutation.size());
  Solution solution;
  algo::DisjointSets sets(count);
  algo::for_each_edge(
      sets, swaps.size(),
      [&](std::size_t index) {
        return algo::Ends{swaps[index].first, swaps[index].second};
      },
      [&](std::size_t index, algo::Ends ends) {
        if (!sets.unite(ends.first, ends.second)) return;
        solution.forest.push_back(static_cast<std::uint32_t>(index));
      });
  std::vector<std::uint32_t>& labels = solution.labels;
  sets.flatten();
  labels.resize(count);
  for (std::uint32_t position = 0; position < count; ++position)
    labels[position] = sets.parent(position);
  for (std::uint32_t position = 0; position < count; ++position) {
    solution.fixed_points += labels[position] == labels[permutation[position]];
  }
  return solution;
}

}  // namespace upsolve::equals
