// All sums are modulo 2^128: terms on the way may wrap, and nothing is divided after it has.
#include "algo/hyperbola.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace upsolve::algo {
namespace {

using Wide = __uint128_t;

Wide triangle(std::uint64_t size) { return Wide{size} * (size + 1) / 2; }

/// A step of dx to the right and dy down, with sums over the rows t = 0..dy-1 that it leaves, where
/// c = ceil(t dx / dy) is how far right it has come, and h = c (c + 1) / 2.
struct HullEdge {
  std::uint64_t dx = 0;
  std::uint64_t dy = 0;
  Wide c = 0;
  Wide tc = 0;
  Wide h = 0;
  Wide th = 0;

  [[nodiscard]] Wide t() const { return triangle(dy) - dy; }

  /// The same sums with c counted from `start`.
  [[nodiscard]] HullEdge from(std::uint64_t start) const {
    const Wide base = triangle(start);
    return {dx,
            dy,
            c + Wide{dy} * start,
            tc + t() * start,
            h + c * start + base * dy,
            th + tc * start + base * t()};
  }
};

/// No lattice point lies between Stern-Brocot neighbours and their sum, so the sum's staircase is
/// the flatter one's and then the steeper one's.
HullEdge mediant(const HullEdge& flat, const HullEdge& steep) {
  if (flat.dy == 0) return {.dx = steep.dx + 1, .dy = 1};  // Its only row is the one it starts on.
  const HullEdge rest = steep.from(flat.dx);
  return {flat.dx + steep.dx, flat.dy + steep.dy,
          flat.c + rest.c,    flat.tc + rest.tc + rest.c * flat.dy,
          flat.h + rest.h,    flat.th + rest.th + rest.h * flat.dy};
}

/// Sums rows from the top down, along the convex hull of the lattice points above x*y = limit.
/// (x, y) is always the first such point of its row.
class HullWalk {
 public:
  HullWalk(std::uint64_t limit, std::uint64_t top) : limit_(limit), x_(limit / top + 1), y_(top) {}

  /// Sums the rows above some row near `floor`, and not below it. That row is then next_row().
  Wide descend_to(std::uint64_t floor) {
    std::vector<HullEdge> edges = {{.dx = 1, .dy = 0}, {.dx = 1, .dy = 1}};
    Wide sum = 0;
    while (true) {
      HullEdge steep = edges.back();
      for (; leads_outside(steep.dx, steep.dy); x_ += steep.dx, y_ -= steep.dy) {
        if (y_ < floor + steep.dy) return sum;
        const HullEdge rows = steep.from(x_ - 1);
        sum += rows.c * limit_ - (rows.h * y_ - rows.th);
      }
      if (y_ <= floor) return sum;
      while (!leads_outside(edges.back().dx, edges.back().dy)) {
        steep = edges.back();
        edges.pop_back();
      }
      find_steepest(edges, steep);
    }
  }

  [[nodiscard]] std::uint64_t next_row() const { return y_; }

 private:
  [[nodiscard]] bool leads_outside(std::uint64_t dx, std::uint64_t dy) const {
    return dy < y_ && Wide{x_ + dx} * (y_ - dy) > limit_;
  }

  /// Pushes ever steeper edges that stay outside, searching between the last one and `steep`.
  void find_steepest(std::vector<HullEdge>& edges, HullEdge steep) const {
    while (true) {
      const HullEdge& flat = edges.back();
      const std::uint64_t dx = flat.dx + steep.dx;
      if (leads_outside(dx, flat.dy + steep.dy)) {
        edges.push_back(mediant(flat, steep));
      } else if (Wide{limit_} * flat.dx <= Wide{x_ + dx} * (x_ + dx) * flat.dy) {
        return;  // From here on the curve is flatter than `flat`, so no mediant gets outside.
      } else {
        steep = mediant(flat, steep);
      }
    }
  }

  std::uint64_t limit_;
  std::uint64_t x_;
  std::uint64_t y_;
};

/// The slack of the whole rows low+1..high. Requires high * high <= limit.
Wide rows_slack(std::uint64_t limit, std::uint64_t low, std::uint64_t high) {
  // Near the axis nearly every row is a corner of the hull, and a division is quicker.
  const auto near_axis = static_cast<std::uint64_t>(16 * std::cbrt(static_cast<double>(limit)));
  const std::uint64_t floor = std::max(low, near_axis);
  Wide sum = 0;
  if (high > floor) {
    HullWalk walk(limit, high);
    sum = walk.descend_to(floor);
    high = walk.next_row();
  }
  for (std::uint64_t y = low + 1; y <= high; ++y) {
    const std::uint64_t count = limit / y;
    sum += Wide{count} * (2 * limit - y * (count + 1)) / 2;
  }
  return sum;
}

std::uint64_t square_root(std::uint64_t value) {
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(value)));
  while (root * root > value) --root;
  while ((root + 1) * (root + 1) <= value) ++root;
  return root;
}

}  // namespace

__uint128_t hyperbola_slack(std::uint64_t limit, std::uint64_t after) {
  if (after >= limit) return 0;
  // Points right of `column` are summed by rows, less the rectangle to their left. The columns from
  // `after` to the root are, by symmetry, whole rows too, and mostly the same ones.
  const std::uint64_t root = square_root(limit);
  const std::uint64_t column = std::max(after, root);
  const std::uint64_t rows = limit / (column + 1);
  const Wide rectangle = Wide{column * rows} * limit - triangle(column) * triangle(rows);
  if (after >= root) return rows_slack(limit, 0, rows) - rectangle;
  return rows_slack(limit, 0, after) + 2 * rows_slack(limit, after, rows) +
         rows_slack(limit, rows, root) - rectangle;
}

}  // namespace upsolve::algo
