#include <algorithm>
#include <utility>

#include "algo/offset_sets.hpp"
#include "algo/prefetch.hpp"
#include "algo/require.hpp"
#include "upsolve/people.hpp"

namespace upsolve::people {
namespace {

/// Breadth-first search over constraints that agree, so that the walks are as short as can be.
/// Arc 2i is constraint i forward, and 2i + 1 is the way back. The arrays hold an arc plus one.
class Walks {
 public:
  Walks(std::size_t count, std::span<const Constraint> constraints)
      : constraints_(constraints),
        first_arc_(count, use_of(count, constraints.size())),
        next_arc_(2 * constraints.size()),
        arrival_(count, use_of(count, constraints.size())) {
    for (auto arc = static_cast<std::uint32_t>(next_arc_.size()); arc-- > 0;) {
      next_arc_[arc] = std::exchange(first_arc_[start_of(arc)], arc + 1);
    }
  }

  struct Visit {
    std::uint32_t person;
    std::int64_t position;
  };

  /// Everyone who is connected with `origin`.
  const std::vector<Visit>& search(std::uint32_t origin);

  /// From the origin of the last search to someone that it found.
  [[nodiscard]] std::vector<Step> walk_to(std::uint32_t person) const {
    std::vector<Step> walk;
    for (; arrival_[person] != 0; person = start_of(arrival_[person] - 1)) {
      const std::uint32_t arc = arrival_[person] - 1;
      walk.push_back({arc / 2, arc % 2 == 0});
    }
    std::ranges::reverse(walk);
    return walk;
  }

 private:
  [[nodiscard]] std::uint32_t start_of(std::uint32_t arc) const {
    return arc % 2 == 0 ? constraints_[arc / 2].left : constraints_[arc / 2].right;
  }

  std::span<const Constraint> constraints_;
  ZeroedArray<std::uint32_t> first_arc_;
  std::vector<std::uint32_t> next_arc_;
  ZeroedArray<std::uint32_t> arrival_;
  std::vector<Visit> visits_;
};

const std::vector<Walks::Visit>& Walks::search(std::uint32_t origin) {
  for (const Visit& visit : visits_) arrival_[visit.person] = 0;
  visits_ = {{origin, 0}};
  for (std::size_t done = 0; done < visits_.size(); ++done) {
    const Visit visit = visits_[done];
    for (std::uint32_t link = first_arc_[visit.person]; link != 0; link = next_arc_[link - 1]) {
      const std::uint32_t arc = link - 1;
      const std::uint32_t next = start_of(arc ^ 1);
      if (next == origin || arrival_[next] != 0) continue;
      arrival_[next] = link;
      const std::int64_t distance = constraints_[arc / 2].distance;
      visits_.push_back({next, visit.position + (arc % 2 == 0 ? distance : -distance)});
    }
  }
  return visits_;
}

/// The last constraint is the first that contradicts those before it.
Solution find_cycle(std::size_t count, std::span<const Constraint> constraints) {
  const auto last = static_cast<std::uint32_t>(constraints.size() - 1);
  Walks walks(count, constraints.first(last));
  walks.search(constraints[last].left);
  Solution solution = {.verdict = Verdict::contradiction,
                       .walk = walks.walk_to(constraints[last].right)};
  solution.walk.push_back({last, false});
  return solution;
}

/// The last constraint is the first that makes a group too wide.
Solution find_wide_path(std::size_t count, std::span<const Constraint> constraints) {
  Walks walks(count, constraints);
  const auto [leftmost, rightmost] =
      std::ranges::minmax(walks.search(constraints.back().left), {}, &Walks::Visit::position);
  walks.search(leftmost.person);
  return {.verdict = Verdict::too_wide, .walk = walks.walk_to(rightmost.person)};
}

}  // namespace

Solution solve(std::size_t count, std::span<const Constraint> constraints) {
  algo::require(count >= 1 && count <= max_count, "people: count must be in 1..10^8");
  algo::require(constraints.size() <= max_count, "people: there must be at most 10^8 constraints");
  for (const auto& [left, right, distance] : constraints) {
    algo::require(left < count && right < count, "people: every person must be below count");
    algo::require(distance <= max_position, "people: every distance must be at most 10^9");
  }
  using Outcome = algo::OffsetSets::Outcome;
  algo::OffsetSets sets(count, max_position, use_of(count, constraints.size()));
  Outcome outcome = Outcome::holds;
  std::size_t taken = 0;
  algo::for_each_edge(
      sets, constraints.size(),
      [&](std::size_t index) {
        return algo::Ends{constraints[index].left, constraints[index].right};
      },
      [&](std::size_t index, algo::Ends ends) {
        if (outcome != Outcome::holds) return;
        outcome = sets.relate(ends.first, ends.second, constraints[index].distance);
        ++taken;
      });
  if (outcome == Outcome::contradicts) return find_cycle(count, constraints.first(taken));
  if (outcome == Outcome::too_wide) return find_wide_path(count, constraints.first(taken));
  Solution solution;
  solution.positions.reserve(count);
  for (std::uint32_t person = 0; person < count; ++person) {
    solution.positions.push_back(sets.from_left(person));
  }
  return solution;
}

}  // namespace upsolve::people
