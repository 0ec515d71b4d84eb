#pragma once

#include <cstddef>
#include <cstdint>

#include "algo/zeroed_array.hpp"

namespace upsolve::algo {

/// Union-find over 0..count-1, by size and with path halving: O(alpha(count)) amortised.
/// Requires count < 2^31.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count, Use use = Use::dense) : links_(count, use) {}

  void prefetch(std::uint32_t item) const { __builtin_prefetch(links_.data() + item); }

  std::uint32_t find(std::uint32_t item) {
    while (links_[item] < 0) {
      const auto parent = static_cast<std::uint32_t>(~links_[item]);
      if (links_[parent] >= 0) return parent;
      links_[item] = links_[parent];
      item = static_cast<std::uint32_t>(~links_[parent]);
    }
    return item;
  }

  /// Returns whether the two were apart.
  bool unite(std::uint32_t first, std::uint32_t second) {
    first = find(first);
    second = find(second);
    if (first == second) return false;
    const bool first_wins = links_[first] >= links_[second];
    const std::uint32_t root = first_wins ? first : second;
    const std::uint32_t child = first ^ second ^ root;
    links_[root] += links_[child] + 1;
    links_[child] = ~static_cast<std::int32_t>(root);
    return true;
  }

 private:
  /// The complement of the parent; or, for a root, its size less one, so that zeros are a start.
  ZeroedArray<std::int32_t> links_;
};

}  // namespace upsolve::algo
