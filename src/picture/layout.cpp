#include <algorithm>
#include <cmath>
#include <numbers>

#include "picture/graph.hpp"

namespace upsolve::picture {
namespace {

using Hops = std::vector<std::vector<double>>;
using Members = std::vector<std::size_t>;

/// About what a phone shows without scrolling.
constexpr double tallest = 500;

Hops count_hops(const Graph& graph) {
  const std::size_t size = graph.vertices.size();
  Hops hops(size, std::vector<double>(size, HUGE_VAL));
  for (const Edge& edge : graph.edges) hops[edge.from][edge.to] = hops[edge.to][edge.from] = 1;
  for (std::size_t via = 0; via < size; ++via) hops[via][via] = 0;
  for (std::size_t via = 0; via < size; ++via) {
    for (std::vector<double>& row : hops) {
      for (std::size_t to = 0; to < size; ++to)
        row[to] = std::min(row[to], row[via] + hops[via][to]);
    }
  }
  return hops;
}

Point on_circle(std::size_t index, std::size_t count, double radius) {
  const double angle =
      2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(count);
  return Point{std::sin(angle), -std::cos(angle)} * radius;
}

/// How far apart the centres of neighbours must be, for their own labels and for an edge's.
struct Spacing {
  double vertex = 0;
  double label = 0;

  explicit Spacing(const Graph& graph) {
    for (const Vertex& one : graph.vertices) vertex = std::max(vertex, vertex_width(one));
    for (const Edge& edge : graph.edges) label = std::max(label, text_width(edge.label, 11));
  }
};

/// Gives each leaf the next column, and centres each parent over its children.
void place_subtree(const Hops& hops, std::size_t root, std::size_t vertex, Point step,
                   double& next_x, std::vector<Point>& places) {
  Members children;
  for (std::size_t other = 0; other < hops.size(); ++other) {
    if (hops[vertex][other] != 1 || hops[root][other] < hops[root][vertex]) continue;
    place_subtree(hops, root, other, step, next_x, places);
    children.push_back(other);
  }
  const double x = children.empty() ? next_x += step.x
                                    : (places[children.front()].x + places[children.back()].x) / 2;
  places[vertex] = {x, hops[root][vertex] * step.y};
}

/// Stress majorisation from a circle: each vertex moves in turn to where the others would have it.
void place_by_stress(const Hops& hops, const Members& members, std::vector<Point>& places) {
  for (std::size_t at = 0; at < members.size(); ++at) {
    places[members[at]] = on_circle(at, members.size(), 1 + 0.01 * static_cast<double>(at));
  }
  for (int round = 0; round < 300 && members.size() > 1; ++round) {
    for (const std::size_t vertex : members) {
      Point sum;
      double weights = 0;
      for (const std::size_t other : members) {
        if (other == vertex) continue;
        const Point away = places[vertex] - places[other];
        const double wanted = hops[vertex][other];
        // Vertices that nearly touch count for more, so that each stays readable.
        const double weight = (away.length() < 0.6 && round > 100 ? 4 : 1) / (wanted * wanted);
        sum = sum + (places[other] + away * (wanted / std::max(away.length(), 1e-6))) * weight;
        weights += weight;
      }
      places[vertex] = sum * (1 / weights);
    }
  }
}

/// Turns the longest axis of the points downwards, where a phone has more room.
void stand_upright(const Members& members, std::vector<Point>& places) {
  Point moment;
  for (const std::size_t vertex : members) {
    for (const std::size_t other : members) {
      const Point way = places[vertex] - places[other];
      moment = moment + Point{way.y * way.y - way.x * way.x, 2 * way.x * way.y};
    }
  }
  if (moment.length() < 1) return;
  const double angle = std::atan2(moment.y, moment.x) / 2;
  for (const std::size_t vertex : members) {
    const Point place = places[vertex];
    places[vertex] = place * std::cos(angle) + Point{-place.y, place.x} * std::sin(angle);
  }
}

struct Frame {
  Point corner = {HUGE_VAL, HUGE_VAL};
  Point size;

  Frame(const Members& members, const std::vector<Point>& places) {
    Point far = corner * -1;
    for (const std::size_t vertex : members) {
      corner = {std::min(corner.x, places[vertex].x), std::min(corner.y, places[vertex].y)};
      far = {std::max(far.x, places[vertex].x), std::max(far.y, places[vertex].y)};
    }
    size = far - corner;
  }
};

void place_component(const Graph& graph, const Hops& hops, const Members& members,
                     std::vector<Point>& places) {
  const Spacing spacing(graph);
  const double room = phone_width - spacing.vertex;
  const auto edges = static_cast<std::size_t>(std::ranges::count_if(
      graph.edges, [&](const Edge& edge) { return hops[members[0]][edge.from] < HUGE_VAL; }));
  if (edges + 1 == members.size()) {
    double next_x = 0;
    const Point step = {std::max(spacing.vertex + 8, 2 * spacing.label + 20),
                        spacing.label > 0 ? 60.0 : 44.0};
    place_subtree(hops, members[0], members[0], step, next_x, places);
    const Point size = Frame(members, places).size;
    if (size.x <= 1.2 * room && size.y <= tallest) return;
  }
  place_by_stress(hops, members, places);
  stand_upright(members, places);
  const Point size = Frame(members, places).size;
  double nearest = 1;
  for (const std::size_t vertex : members) {
    for (const std::size_t other : members) {
      if (other < vertex) nearest = std::min(nearest, (places[vertex] - places[other]).length());
    }
  }
  const double crowding =
      std::max(1.0, static_cast<double>(edges) / static_cast<double>(members.size()));
  const double least = spacing.vertex + 16 + spacing.label / 2;
  const double wanted =
      std::clamp(tallest / size.y, least, (least + 14 + spacing.label / 2) * crowding);
  const double scale = std::max(std::min(wanted, room / std::max(size.x, 0.1)),
                                (spacing.vertex + 4) / std::max(nearest, 0.3));
  for (const std::size_t vertex : members) places[vertex] = places[vertex] * scale;
}

}  // namespace

std::vector<Point> ring_layout(const Graph& graph) {
  const std::size_t count = graph.vertices.size();
  const Spacing spacing(graph);
  const double side = spacing.vertex + spacing.label + 50;
  const double around =
      side / 2 / std::sin(std::numbers::pi / std::max(2.0, static_cast<double>(count)));
  const double radius = std::min(graph.edges.size() > count ? 1.7 * around : around,
                                 (phone_width - spacing.vertex) / 2);
  std::vector<Point> places;
  places.reserve(count);
  for (std::size_t at = 0; at < count; ++at) {
    places.push_back(count == 2 ? on_circle(2 * at + 3, 4, radius) : on_circle(at, count, radius));
  }
  return places;
}

std::vector<Point> natural_layout(const Graph& graph) {
  const Hops hops = count_hops(graph);
  const Point gap = {Spacing(graph).vertex + 16, 56};
  std::vector<Point> places(graph.vertices.size());
  Point next;
  double shelf_height = 0;
  for (std::size_t first = 0; first < places.size(); ++first) {
    Members members;
    for (std::size_t other = 0; other < places.size(); ++other) {
      if (hops[first][other] < HUGE_VAL) members.push_back(other);
    }
    if (members.front() != first) continue;
    place_component(graph, hops, members, places);
    const Frame frame(members, places);
    if (next.x > 0 && next.x + frame.size.x + gap.x > phone_width) {
      next = {0, next.y + shelf_height + gap.y};
      shelf_height = 0;
    }
    for (const std::size_t vertex : members) places[vertex] = places[vertex] - frame.corner + next;
    next.x += frame.size.x + gap.x;
    shelf_height = std::max(shelf_height, frame.size.y);
  }
  return places;
}

}  // namespace upsolve::picture
