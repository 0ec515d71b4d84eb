#pragma once

#include <atomic>
#include <cmath>
#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

#include "format/input.hpp"

namespace upsolve::judge {

/// No quicker case is worth leaving out.
constexpr double least_slow_seconds = 0.003;

/// A geometric mean, which one hiccup of the machine hardly moves.
class TypicalTime {
 public:
  void add(double seconds) {
    log_sum_ += std::log(std::fmax(seconds, least_seconds));
    ++count_;
  }
  [[nodiscard]] bool is_known() const { return count_ > 0; }
  /// Requires that it is known.
  [[nodiscard]] double seconds() const { return std::exp(log_sum_ / count_); }

 private:
  static constexpr double least_seconds = 1e-6;

  double log_sum_ = 0;
  double count_ = 0;
};

/// Learns which lengths and magnitudes make a problem's cases slow. Safe on any thread.
class CaseCosts {
 public:
  void note(const format::Input& input, double seconds);

  /// By its slowest length or field. Zero until some case was slow.
  [[nodiscard]] double likely_seconds(const format::Input& input) const;

  /// Of all cases, most of which are small. Zero before the first.
  [[nodiscard]] double typical_seconds() const;

 private:
  mutable std::mutex mutex_;
  std::atomic<bool> has_met_slow_case_ = false;
  std::atomic<std::uint64_t> cases_ = 0;
  TypicalTime all_;
  std::vector<std::map<std::uint64_t, TypicalTime>> times_;  ///< by length or field, and level
};

}  // namespace upsolve::judge
