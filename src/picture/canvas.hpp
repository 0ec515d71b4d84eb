#pragma once

#include <cmath>
#include <span>
#include <string>
#include <string_view>

#include "picture/picture.hpp"

namespace upsolve::picture {

/// A picture this wide still has readable text on a phone.
inline constexpr double phone_width = 360;

/// In pixels, with y downwards.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point left, Point right) { return {left.x + right.x, left.y + right.y}; }
  friend Point operator-(Point left, Point right) { return {left.x - right.x, left.y - right.y}; }
  friend Point operator*(Point point, double scale) { return {point.x * scale, point.y * scale}; }
  [[nodiscard]] double length() const { return std::hypot(x, y); }
};

/// A colour of the page, so that a picture follows dark mode.
enum class Tone { ink, faint, accent, good, bad };

struct Stroke {
  Tone tone = Tone::ink;
  bool dashed = false;
  bool arrow = false;  ///< at its end
};

struct Fill {
  Tone tone = Tone::faint;
  bool solid = false;  ///< or else a light tint with an outline, which text can stand on
  double opacity = 1;
};

enum class Anchor { start, middle, end };

struct Lettering {
  Tone tone = Tone::ink;
  Anchor anchor = Anchor::middle;
  double size = 12;
  bool halo = false;  ///< clears the lines behind it
};

/// All text is monospaced, so its width is known without a font.
[[nodiscard]] double text_width(std::string_view text, double size = 12);

/// Collects SVG shapes, later ones on top. The picture's frame fits whatever was drawn.
class Canvas {
 public:
  void line(std::span<const Point> points, Stroke stroke);
  void line(Point from, Point to, Stroke stroke);
  /// A parabola that leaves `from` and reaches `to` in line with `control`.
  void curve(Point from, Point control, Point to, Stroke stroke);
  void box(Point corner, Point size, Fill fill, double rounding = 0);
  void dot(Point centre, double radius, Fill fill);
  /// Any bytes, vertically centred on `at`.
  void text(Point at, std::string_view text, Lettering lettering = {});

  [[nodiscard]] Picture finish(std::string caption) const;

 private:
  void include(Point corner, Point size = {});
  void rectangle(std::string_view attributes, Point corner, Point size, double rounding);
  void path(std::string_view steps, Point before_end, Point end, Stroke stroke);

  std::string shapes_;
  Point least_ = {HUGE_VAL, HUGE_VAL};
  Point most_ = {-HUGE_VAL, -HUGE_VAL};
};

}  // namespace upsolve::picture
