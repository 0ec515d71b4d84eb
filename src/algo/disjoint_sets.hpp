#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "algo/prefetch.hpp"
#include "base/zeroed_array.hpp"

namespace upsolve::algo {

/// Union-find over 0..count-1, in which the least item of a set is its root. With path compression
/// that is O(log count) amortised at worst. It is quicker than union by size in practice, since a
/// union has no branch to mispredict. Requires count < 2^32.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : drops_(count) {}

  /// A root is its own parent.
  [[nodiscard]] std::uint32_t parent(std::uint32_t item) const { return item - drops_[item]; }

  void prefetch(std::uint32_t item) const { prefetch_line(drops_.data() + item); }
  void prefetch_parent(std::uint32_t item) const { prefetch(parent(item)); }

  /// Returns whether the two were apart.
  bool unite(std::uint32_t first, std::uint32_t second) {
    const std::uint32_t first_root = find(first);
    const std::uint32_t second_root = find(second);
    const std::uint32_t root = std::min(first_root, second_root);
    const std::uint32_t other = first_root ^ second_root ^ root;
    drops_[other] = other - root;
    drops_[first] = first - root;
    drops_[second] = second - root;
    return first_root != second_root;
  }

  /// Makes every item's parent its root, in O(count) time.
  void flatten() {
    for (std::uint32_t item = 0; item < drops_.size(); ++item) drops_[item] += drops_[parent(item)];
  }

 private:
  /// Nearly every item is within two steps of its root, and those steps need no branch.
  std::uint32_t find(std::uint32_t item) {
    std::uint32_t above = parent(parent(item));
    while (drops_[above] != 0) {
      const std::uint32_t next = parent(item);
      drops_[item] = item - parent(above);
      item = next;
      above = parent(above);
    }
    return above;
  }

  ZeroedArray<std::uint32_t> drops_;  ///< the item less its parent, so that zeros are a start
};

}  // namespace upsolve::algo
