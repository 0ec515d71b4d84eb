#include "picture/graph.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace upsolve::picture {
namespace {

constexpr double vertex_height = 24;

struct Route {
  Point from;
  Point control;
  Point to;

  [[nodiscard]] Point at(double share) const {
    const double rest = 1 - share;
    return from * (rest * rest) + control * (2 * rest * share) + to * (share * share);
  }
};

/// A vertex or a label, which later labels keep away from.
struct Obstacle {
  Point centre;
  Point size;

  /// Negative where they overlap.
  [[nodiscard]] double gap_to(const Obstacle& other) const {
    return std::max(std::abs(centre.x - other.centre.x) - (size.x + other.size.x) / 2,
                    std::abs(centre.y - other.centre.y) - (size.y + other.size.y) / 2);
  }
};

/// Where the line from a vertex's centre towards a point leaves it.
Point rim_towards(const Obstacle& vertex, Point target) {
  const Point way = target - vertex.centre;
  const double reach = std::hypot(way.x / (vertex.size.x / 2 + 1), way.y / (vertex.size.y / 2 + 1));
  return vertex.centre + way * (1 / std::max(reach, 1.0));
}

/// The `rank`th of `count` edges between two vertices, bent round any other vertex in its way.
Route route_between(const std::vector<Obstacle>& vertices, const Edge& edge, int rank, int count) {
  const Obstacle& from = vertices[edge.from];
  const Obstacle& to = vertices[edge.to];
  if (edge.from == edge.to) {
    const Point top = from.centre - Point{0, 9};
    return {top - Point{9, 0}, top - Point{0, 46.0 + 28 * rank}, top + Point{9, 0}};
  }
  const Point way = (to.centre - from.centre) * (edge.from < edge.to ? 1 : -1);
  const Point side = Point{-way.y, way.x} * (1 / std::max(way.length(), 1.0));
  const double spread = std::min(36.0, 150.0 / count) * (rank - (count - 1) / 2.0);
  Route best;
  double best_gap = -HUGE_VAL;
  for (const double bend : {0, 30, -30, 55, -55}) {
    const Point control = (from.centre + to.centre) * 0.5 + side * (spread + bend);
    const Route route = {rim_towards(from, control), control, rim_towards(to, control)};
    double gap = 1;
    for (const Obstacle& other : vertices) {
      if (&other == &from || &other == &to) continue;
      for (int step = 1; step < 20; ++step)
        gap = std::min(gap, other.gap_to({route.at(step / 20.0), {}}));
    }
    if (gap <= best_gap) continue;
    best = route;
    best_gap = gap;
  }
  return best;
}

/// The place along a route where its label is clearest of other things, and of other routes.
Obstacle place_label(const Route& route, std::string_view label, const std::vector<Route>& routes,
                     const std::vector<Obstacle>& obstacles) {
  Obstacle best;
  double best_gap = -HUGE_VAL;
  for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8}) {
    const Obstacle spot = {route.at(share), {text_width(label, 11), 11}};
    double gap = 4;
    for (const Obstacle& other : obstacles) gap = std::min(gap, 3 * spot.gap_to(other));
    for (const Route& other : routes) {
      for (int step = 1; step < 30 && &other != &route; ++step) {
        gap = std::min(gap, spot.gap_to({other.at(step / 30.0), {}}));
      }
    }
    if (gap <= best_gap) continue;
    best = spot;
    best_gap = gap;
  }
  return best;
}

}  // namespace

double vertex_width(const Vertex& vertex) {
  return std::max(vertex_height, text_width(vertex.label) + 10);
}

void draw_graph(Canvas& canvas, const Graph& graph, const std::vector<Point>& places) {
  std::vector<Obstacle> obstacles;
  obstacles.reserve(places.size() + graph.edges.size());
  for (std::size_t at = 0; at < places.size(); ++at) {
    obstacles.push_back({places[at], {vertex_width(graph.vertices[at]), vertex_height}});
  }
  std::map<std::pair<std::size_t, std::size_t>, int> counts;
  for (const Edge& edge : graph.edges) ++counts[std::minmax(edge.from, edge.to)];
  std::map<std::pair<std::size_t, std::size_t>, int> ranks;
  std::vector<Route> routes;
  for (const Edge& edge : graph.edges) {
    const auto ends = std::minmax(edge.from, edge.to);
    routes.push_back(route_between(obstacles, edge, ranks[ends]++, counts[ends]));
    canvas.curve(routes.back().from, routes.back().control, routes.back().to, edge.stroke);
  }
  for (std::size_t at = 0; at < places.size(); ++at) {
    const Point size = obstacles[at].size;
    canvas.box(places[at] - size * 0.5, size, {graph.vertices[at].tone}, vertex_height / 2);
    canvas.text(places[at], graph.vertices[at].label);
  }
  for (std::size_t at = 0; at < routes.size(); ++at) {
    const Edge& edge = graph.edges[at];
    if (edge.label.empty()) continue;
    obstacles.push_back(place_label(routes[at], edge.label, routes, obstacles));
    canvas.text(obstacles.back().centre, edge.label, {edge.stroke.tone, Anchor::middle, 11, true});
  }
}

}  // namespace upsolve::picture
