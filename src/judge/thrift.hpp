#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>

#include "judge/case_costs.hpp"

namespace upsolve::judge {

/// Keeps a stage's few slow cases from taking the time of its many quick ones: each class of slower
/// cases gets a part of the time that the usual ones get. Safe on any thread.
class Thrift {
 public:
  /// `costs` outlives it, and may hear of other stages' cases too.
  explicit Thrift(CaseCosts& costs) : costs_(costs) {}

  void note(const format::Input& input, double seconds);

  /// False if the case is likely to be slow, and such cases have had their time for now.
  [[nodiscard]] bool affords(const format::Input& input);

 private:
  static constexpr std::size_t cost_classes = 4;

  [[nodiscard]] std::size_t cost_class_of(double likely_seconds) const;

  CaseCosts& costs_;
  std::mutex mutex_;
  TypicalTime usual_;
  std::array<double, cost_classes> spent_{};
  std::uint64_t refusals_in_a_row_ = 0;
};

}  // namespace upsolve::judge
