#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace upsolve::roads {

inline constexpr std::size_t max_cities = 10'000;
inline constexpr std::uint32_t max_distance = 1'000'000'000;

/// Cities count from 0, and from < to. Its length is the table's entry.
struct Road {
  std::uint32_t from;
  std::uint32_t to;

  friend bool operator==(const Road&, const Road&) = default;
};

/// Going from `from` to `to` by way of `via` is shorter than the table's distance between them.
struct Shortcut {
  std::uint32_t from;
  std::uint32_t via;
  std::uint32_t to;
};

struct Solution {
  /// Why no network has these distances. If it is set, the other members are empty.
  std::optional<Shortcut> shortcut;
  std::vector<Road> roads;  ///< in increasing order
  std::uint64_t total_length = 0;
};

/// The shortest road network whose shortest distances are `table`, given row by row.
/// O(cities * min(roads, cities^2)) time when it exists, and O(cities^3) otherwise. The result does
/// not depend on `threads`.
///
/// Throws std::invalid_argument unless cities is in 1..max_cities, threads is at least 1, and the
/// table is square and symmetric, with a zero diagonal and other entries in 1..max_distance.
/// Throws std::runtime_error if the environment's UPSOLVE_KERNEL names no kernel that runs here.
[[nodiscard]] Solution solve(std::size_t cities, std::span<const std::uint32_t> table,
                             unsigned threads = 1);

}  // namespace upsolve::roads
