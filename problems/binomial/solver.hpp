#pragma once

#include <algorithm>
#include <cstdint>

#include "upsolve/binomial.hpp"

namespace upsolve::binomial {

/// Finds the value nearest to half of `a`, the greatest, and of two the smaller. `a` itself ranks
/// just after 0, so it loses to any other value.
class PartnerSearch {
 public:
  explicit PartnerSearch(std::uint64_t a) : a_(a) {}

  void offer(std::uint64_t value) {
    const std::uint64_t mirror = a_ - value;
    merit_ = std::max(merit_, std::min(2 * value + 1, 2 * mirror));
  }

  [[nodiscard]] Pair best() const { return {a_, merit_ % 2 == 1 ? merit_ / 2 : a_ - merit_ / 2}; }

 private:
  std::uint64_t a_;
  std::uint64_t merit_ = 0;  ///< twice min(b, a - b), plus one if b is the smaller of those
};

}  // namespace upsolve::binomial
