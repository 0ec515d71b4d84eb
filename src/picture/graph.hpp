#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "picture/canvas.hpp"

namespace upsolve::picture {

/// A larger graph is a tangle on a phone, and gets a summary.
inline constexpr std::size_t most_vertices = 30;
inline constexpr std::size_t most_edges = 45;

struct Vertex {
  std::string label;
  Tone tone = Tone::accent;
};

struct Edge {
  std::size_t from;
  std::size_t to;
  std::string label;
  Stroke stroke;
};

/// It may have loops and parallel edges.
struct Graph {
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;
};

/// The vertices in order round a circle, from the top.
[[nodiscard]] std::vector<Point> ring_layout(const Graph& graph);

/// The components side by side: a tree by levels below its first vertex, and any other with
/// distances close to those along its edges. The same graph always gives the same places.
/// O(vertices^3).
[[nodiscard]] std::vector<Point> natural_layout(const Graph& graph);

[[nodiscard]] double vertex_width(const Vertex& vertex);

void draw_graph(Canvas& canvas, const Graph& graph, const std::vector<Point>& places);

}  // namespace upsolve::picture
