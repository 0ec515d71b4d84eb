#include "sample/graph_builder.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "sample/seen.hpp"
#include "sample/style.hpp"

namespace upsolve::sample {
namespace {

/// Builds a tree in the shape, and then the further edges.
class GraphBuilder {
 public:
  GraphBuilder(GraphKind kind, Shape shape, Random& random, std::size_t size, std::size_t count,
               const Links& given)
      : edges(given),
        kind_(kind),
        shape_(shape),
        random_(random),
        count_(count),
        two_way_(kind.is_two_way()),
        size_(size),
        spanned_(size_) {
    if (shape == Shape::clique && !kind.connected && !kind.forest && !kind.bipartite) {
      while (spanned_ > 2 && pairs(spanned_ - 1) >= count) --spanned_;
    }
    edges.resize(std::min(edges.size(), count));
    edges.reserve(count);
  }

  Links edges;

  void build() {
    if (shape_ != Shape::scattered || kind_.connected || kind_.forest) add_tree();
    if (edges.size() == count_ || kind_.forest || (size_ < 2 && !allows_loops())) return;
    if (kind_.simple) seen_ = Seen(count_);
    for (std::size_t at = 0; kind_.simple && at < edges.size(); ++at) {
      if (at + 16 < edges.size()) seen_.prefetch(key(edges[at + 16].first, edges[at + 16].second));
      seen_.insert(key(edges[at].first, edges[at].second));
    }
    if (kind_.bipartite) return add_across_sides();
    if (shape_ == Shape::cycle && size_ > 2) add(size_ - 1, 0);
    if (shape_ == Shape::path || shape_ == Shape::cycle) add_by_distance();
    if (kind_.simple && pairs(spanned_) <= 3 * count_) return add_from_all_pairs();
    // A copy of the random stream runs ahead, to fetch the slots that the coming pairs will need.
    Random ahead = random_;
    for (int draw = 0; draw < 32; ++draw) ahead.next();
    // Some shapes have too few pairs of their own, so their wish gives way in the end.
    for (std::size_t draws = 0; edges.size() < count_; ++draws) {
      const std::size_t coming = ahead.below(spanned_);
      seen_.prefetch(key(coming, ahead.below(spanned_)));
      const std::size_t from = random_.below(spanned_);
      std::size_t to = random_.below(spanned_);
      if (draws < 3 * count_ && !suits(from, to)) to = to + 1 == spanned_ ? 0 : to + 1;
      if (draws >= 3 * count_ || suits(from, to)) add(from, to);
    }
  }

 private:
  [[nodiscard]] bool allows_loops() const {
    return !kind_.simple && !kind_.dag && !kind_.bipartite;
  }

  [[nodiscard]] std::size_t pairs(std::size_t vertices) const {
    return vertices * (vertices - 1) / (two_way_ ? 1 : 2);
  }

  [[nodiscard]] bool suits(std::size_t from, std::size_t to) const {
    if (shape_ == Shape::bipartite) return from % 2 != to % 2;
    return shape_ != Shape::islands || from % 2 == to % 2;
  }

  std::size_t parent_of(std::size_t vertex, std::size_t legs) {
    const std::size_t spine = (spanned_ + 1) / 2;
    switch (shape_) {
      case Shape::path:
      case Shape::cycle:
        return vertex - 1;
      case Shape::star:
        return 0;
      case Shape::caterpillar:
        return vertex < spine ? vertex - 1 : vertex - spine;
      case Shape::binary:
        return (vertex - 1) / 2;
      case Shape::broom:
        return std::min(vertex, spine) - 1;
      case Shape::dumbbell:
        return vertex < legs ? vertex - 1 : vertex % 2 * (legs - 1);
      case Shape::deep:
        return vertex - 1 - random_.below(std::min<std::size_t>(vertex, 3));
      case Shape::spider:
        return vertex <= legs ? 0 : vertex - legs;
      case Shape::bipartite:
        return vertex - 1 - 2 * random_.below((vertex + 1) / 2);
      case Shape::islands:
        return vertex == 1 ? 0 : vertex - 2 - 2 * random_.below(vertex / 2);
      default:
        return random_.below(vertex);
    }
  }

  void add_tree() {
    const std::size_t legs =
        size_ < 6 ? 2 : static_cast<std::size_t>(draw_scale(random_, {2, size_ / 2}));
    const bool split =
        shape_ == Shape::islands && !kind_.connected && (!kind_.forest || count_ + 1 < spanned_);
    // With too few edges for a tree, either one part is whole or many are small.
    const bool thinned =
        shape_ != Shape::path && (edges.empty() || !kind_.connected) && random_.one_in(2);
    std::vector<bool> has_parent(edges.empty() ? 0 : size_);
    for (const auto& [from, to] : edges) has_parent[to] = has_parent[to] || from < to;
    for (std::size_t vertex = split ? 2 : 1; vertex < spanned_ && edges.size() < count_; ++vertex) {
      if (!has_parent.empty() && has_parent[vertex]) continue;
      if (thinned && random_.below(spanned_ - vertex) >= count_ - edges.size()) continue;
      edges.emplace_back(parent_of(vertex, legs), vertex);
    }
  }

  [[nodiscard]] std::uint64_t key(std::size_t from, std::size_t to) const {
    if (!two_way_ && from > to) std::swap(from, to);
    return format::mix_key(0, static_cast<std::int64_t>(from << 32 | to));
  }

  void add(std::size_t from, std::size_t to) {
    if (edges.size() == count_ || (from == to && !allows_loops())) return;
    if (kind_.dag && from > to) std::swap(from, to);
    if (!kind_.simple || seen_.insert(key(from, to))) edges.emplace_back(from, to);
  }

  /// Short cuts only, so that a path stays deep.
  void add_by_distance() {
    for (std::size_t distance = 2; distance < size_ && edges.size() < count_; ++distance) {
      for (std::size_t from = 0; from + distance < size_; ++from) add(from, from + distance);
    }
  }

  void add_from_all_pairs() {
    Links all;
    for (std::uint32_t from = 0; from < spanned_; ++from) {
      for (std::uint32_t to = two_way_ ? 0 : from + 1; to < spanned_; ++to)
        all.emplace_back(from, to);
    }
    random_.shuffle(all);
    for (const bool wanted : {true, false}) {
      for (const auto& [from, to] : all) {
        if (suits(from, to) == wanted) add(from, to);
      }
    }
  }

  /// The vertices at even and at odd depths of the forest that is built so far.
  [[nodiscard]] std::array<std::vector<std::uint32_t>, 2> sides() const {
    // A vertex without a parent is its own.
    std::vector<std::uint32_t> parents(size_);
    std::iota(parents.begin(), parents.end(), 0U);
    for (const auto& [from, to] : edges) parents[to] = std::min(parents[to], from);
    std::vector<bool> is_odd(size_);
    std::array<std::vector<std::uint32_t>, 2> found;
    for (std::uint32_t vertex = 0; vertex < size_; ++vertex) {
      is_odd[vertex] = parents[vertex] == vertex ? vertex % 2 == 1 : !is_odd[parents[vertex]];
      found[is_odd[vertex] ? 1 : 0].push_back(vertex);
    }
    return found;
  }

  /// Adds none unless there is room for all.
  void add_across_sides() {
    const auto [even, odd] = sides();
    const std::size_t room = even.size() * odd.size() * (two_way_ ? 2 : 1);
    if (room == 0 || (kind_.simple && room < count_)) return;
    const auto add_numbered = [&, &even = even, &odd = odd](std::size_t number) {
      const std::size_t from = even[number % even.size()];
      const std::size_t rest = number / even.size();
      rest < odd.size() ? add(from, odd[rest]) : add(odd[rest - odd.size()], from);
    };
    if (!kind_.simple || room > 3 * count_) {
      while (edges.size() < count_) add_numbered(random_.below(room));
      return;
    }
    std::vector<std::uint32_t> numbers(room);
    std::iota(numbers.begin(), numbers.end(), 0U);
    random_.shuffle(numbers);
    for (const std::uint32_t number : numbers) add_numbered(number);
  }

  GraphKind kind_;
  Shape shape_;
  Random& random_;
  std::size_t count_;
  bool two_way_;
  std::size_t size_;
  std::size_t spanned_;  ///< the vertices that edges may touch
  Seen seen_;
};

}  // namespace

Links build_links(GraphKind kind, Shape shape, Random& random, std::size_t size, std::size_t count,
                  const Links& given) {
  GraphBuilder graph(kind, shape, random, size, count, given);
  graph.build();
  if (graph.edges.size() == count || !kind.bipartite || shape == Shape::bipartite) {
    return std::move(graph.edges);
  }
  // The tree's two sides were too unequal for so many edges.
  return build_links(kind, Shape::bipartite, random, size, count, given);
}

}  // namespace upsolve::sample
