#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace upsolve::people {

inline constexpr std::size_t max_count = 100'000'000;
inline constexpr std::uint32_t max_position = 1'000'000'000;

/// Person `right` stands `distance` to the right of person `left`. People count from 0.
struct Constraint {
  std::uint32_t left;
  std::uint32_t right;
  std::uint32_t distance;
};

/// One constraint of a walk: from its left person to its right one if `forward`, or else back.
struct Step {
  std::uint32_t constraint;
  bool forward;
};

enum class Verdict {
  possible,       ///< `positions` meets every constraint, within 0..max_position
  contradiction,  ///< `walk` returns to its start, but its signed distances do not sum to 0
  too_wide,       ///< the signed distances of `walk` sum to more than max_position
};

struct Solution {
  Verdict verdict = Verdict::possible;
  std::vector<std::uint32_t> positions;
  std::vector<Step> walk;
};

/// Places `count` people at integers of 0..max_position, or shows that it cannot be done.
/// O(count + constraints * log count) time at worst, and close to linear in practice.
/// Throws std::invalid_argument unless count is in 1..max_count, there are at most max_count
/// constraints, and each names people below `count` and a distance of at most max_position.
[[nodiscard]] Solution solve(std::size_t count, std::span<const Constraint> constraints);

}  // namespace upsolve::people
