#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "sample/interval.hpp"

namespace upsolve::sample {

/// The tree that a graph's first edges make, or the way in which it has none.
enum class Shape {
  random,
  path,
  star,
  caterpillar,
  binary,
  broom,
  dumbbell,
  deep,
  spider,
  cycle,
  clique,
  scattered,  ///< no tree: any pairs
  islands,
  bipartite,
};
constexpr std::uint64_t shape_count = 14;

/// How the vertices are numbered, and the edges listed and turned.
enum class Labels {
  shuffled,
  in_order,
  reversed,      ///< the same edges from the other end, each turned round
  flipped,       ///< in order, each edge turned round
  from_the_top,  ///< numbered downwards
  listed_at_random,
};
constexpr std::uint64_t labels_count = 6;

/// What drawn edges must keep.
struct GraphKind {
  bool simple = false;
  bool directed = false;
  bool forest = false;  ///< a tree is a connected forest
  bool connected = false;
  bool dag = false;
  bool rooted = false;  ///< one vertex leads to all others
  bool strong = false;  ///< every vertex does
  bool bipartite = false;
  bool split = false;  ///< in several components, as far as the edges leave room for that

  /// Whether (u,v) and (v,u) can both be edges of a simple graph.
  [[nodiscard]] bool is_two_way() const { return directed && !dag; }
};

struct Edges {
  std::vector<std::int64_t> from;
  std::vector<std::int64_t> to;
};

/// Vertices that the edges must lead through.
struct Route {
  /// Different vertices, in the order in which a path visits them. A rooted graph's start with its
  /// root.
  std::vector<std::int64_t> stops;
  bool returns = false;  ///< an edge leads from the last one back to the first
  /// Each edge leads up, or down if the labels are `from_the_top`; and so must the stops.
  bool monotone = false;
};

/// `count` edges over those vertices of that kind; fewer if there is no room for them.
[[nodiscard]] Edges draw_edges(GraphKind kind, Shape shape, Labels labels, Random& random,
                               Interval vertices, std::size_t count, const Route& route = {});

}  // namespace upsolve::sample
