#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace upsolve::format {

/// Union-find in which the caller chooses the root, as contracting an edge needs.
class Components {
 public:
  Components() = default;
  explicit Components(std::size_t vertices) : parent_(vertices) {
    std::iota(parent_.begin(), parent_.end(), 0U);
  }

  [[nodiscard]] std::size_t size() const { return parent_.size(); }

  std::size_t root(std::size_t vertex) {
    while (parent_[vertex] != vertex) vertex = parent_[vertex] = parent_[parent_[vertex]];
    return vertex;
  }

  /// Puts `from`'s component under the root of `to`'s. False if they were one already.
  bool join(std::size_t from, std::size_t to) {
    from = root(from);
    to = root(to);
    parent_[from] = static_cast<std::uint32_t>(to);
    return from != to;
  }

 private:
  std::vector<std::uint32_t> parent_;
};

}  // namespace upsolve::format
