#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "algo/prefetch.hpp"
#include "base/zeroed_array.hpp"

namespace upsolve::algo {

/// Union-find over points 0..count-1 of a line, which knows the distances inside each set and
/// lets no set grow wider than a limit. That limit keeps a point within eight bytes.
///
/// A root has no room for a size, so the wider set takes the narrower. With path compression that
/// is O(log count) amortised at worst, and as quick as union by size in practice. Requires count <
/// 2^31 and 0 <= widest < 2^30.
class OffsetSets {
 public:
  enum class Outcome { holds, contradicts, too_wide };

  OffsetSets(std::size_t count, std::int32_t widest, Use use = Use::dense)
      : nodes_(count, use), widest_(widest) {}

  void prefetch(std::uint32_t point) const { prefetch_line(nodes_.data() + point); }
  void prefetch_parent(std::uint32_t point) const { prefetch(step_up({point, 0}).root); }

  /// Puts `right` at `distance` to the right of `left`. Nothing changes unless it holds.
  Outcome relate(std::uint32_t left, std::uint32_t right, std::int64_t distance) {
    const Position from = find(left);
    const Position to = find(right);
    const std::int64_t shift = from.offset + distance - to.offset;
    if (from.root == to.root) return shift == 0 ? Outcome::holds : Outcome::contradicts;
    const Node first = nodes_[from.root];
    const Node second = nodes_[to.root];
    const std::int64_t low = std::min<std::int64_t>(-first.link, shift - second.link);
    const std::int64_t high = std::max<std::int64_t>(first.offset, shift + second.offset);
    if (high - low > widest_) return Outcome::too_wide;
    // A mask, since a branch on which set wins could not be predicted.
    const std::int32_t second_wins =
        (first.link + first.offset - second.link - second.offset) >> 31;
    const std::uint32_t root =
        from.root ^ (static_cast<std::uint32_t>(second_wins) & (from.root ^ to.root));
    const std::int64_t origin = second_wins & shift;
    nodes_[root] = {static_cast<std::int32_t>(origin - low),
                    static_cast<std::int32_t>(high - origin)};
    nodes_[from.root ^ to.root ^ root] = {~static_cast<std::int32_t>(root),
                                          static_cast<std::int32_t>(shift - 2 * origin)};
    return Outcome::holds;
  }

  /// How far the point is from the leftmost of its set.
  std::uint32_t from_left(std::uint32_t point) {
    const Position position = find(point);
    return static_cast<std::uint32_t>(position.offset + nodes_[position.root].link);
  }

 private:
  /// The complement of the parent, and the distance from it. For a root, how far its set reaches to
  /// the left and to the right, so that zeros are a start.
  struct Node {
    std::int32_t link;
    std::int32_t offset;
  };

  struct Position {
    std::uint32_t root;
    std::int64_t offset;
  };

  /// The parent, or the same position for a root, without a branch.
  [[nodiscard]] Position step_up(Position position) const {
    const Node node = nodes_[position.root];
    const std::int32_t is_child = node.link >> 31;
    const std::uint32_t change = position.root ^ static_cast<std::uint32_t>(~node.link);
    return {position.root ^ (static_cast<std::uint32_t>(is_child) & change),
            position.offset + (is_child & node.offset)};
  }

  /// Nearly every point is within two steps of its root, and those steps need no branch.
  Position find(std::uint32_t point) {
    std::int64_t passed = 0;
    Position above = step_up(step_up({point, 0}));
    while (nodes_[above.root].link < 0) [[unlikely]] {
        const Position next = step_up({point, 0});
        above = step_up(above);
        nodes_[point] = {~static_cast<std::int32_t>(above.root),
                         static_cast<std::int32_t>(above.offset)};
        point = next.root;
        above.offset -= next.offset;
        passed += next.offset;
      }
    return {above.root, passed + above.offset};
  }

  ZeroedArray<Node> nodes_;
  std::int32_t widest_;
};

}  // namespace upsolve::algo
