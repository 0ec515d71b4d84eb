#include "picture/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace upsolve::picture {

double Scale::share(double value) const {
  if (high <= low) return 0.5;
  if (logarithmic) return std::log(value / low) / std::log(high / low);
  return (value - low) / (high - low);
}

std::vector<double> Scale::ticks() const {
  constexpr double most_gaps = 5;
  if (logarithmic && high >= 100 * low) {
    std::vector<double> values = Scale{std::log10(low), std::log10(high)}.ticks();
    for (double& value : values) value = std::pow(10, value);
    return values;
  }
  // Ticks that differ only after many digits would be too long to stand side by side.
  if (high - low <= std::abs(high) * 1e-4) return {low};
  const double power = std::pow(10, std::floor(std::log10((high - low) / most_gaps)));
  double step = 10 * power;
  for (const double factor : {5, 2, 1}) {
    if (factor * power * most_gaps >= high - low) step = factor * power;
  }
  if (whole) step = std::max(step, 1.0);
  std::vector<double> values;
  for (int count = 0; (std::ceil(low / step) + count) * step <= high; ++count) {
    values.push_back((std::ceil(low / step) + count) * step);
  }
  return values;
}

std::string tick_text(double value) {
  if (std::abs(value) < 1e6) return fmt::format("{:.9g}", value + 0.0);
  const double exponent = std::floor(std::log10(std::abs(value)) + 1e-9);
  return fmt::format("{:.6g}e{:.0f}", value / std::pow(10, exponent), exponent);
}

void draw_axis(Canvas& canvas, const Scale& scale, Point start, double width) {
  canvas.line(start, start + Point{width, 0}, {Tone::faint});
  for (const double tick : scale.ticks()) {
    const Point foot = start + Point{width * scale.share(tick), 0};
    canvas.line(foot, foot + Point{0, 4}, {Tone::faint});
    canvas.text(foot + Point{0, 13}, tick_text(tick), {.tone = Tone::faint, .size = 11});
  }
  canvas.text(start + Point{width, 29}, scale.name, {Tone::faint, Anchor::end});
}

Chart::Chart(Canvas& canvas, Scale across, Scale up, double height)
    : across_(std::move(across)), up_(std::move(up)), height_(height) {
  draw_axis(canvas, across_, {0, 6}, width);
  for (const double tick : up_.ticks()) {
    const double y = -height * up_.share(tick);
    canvas.box({0, y - 0.5}, {width, 1}, {.solid = true, .opacity = 0.25}, 0.5);
    canvas.text({-8, y}, tick_text(tick), {Tone::faint, Anchor::end, 11});
  }
  canvas.text({0, -height - 16}, up_.name, {Tone::faint, Anchor::start});
}

void draw_bars(Canvas& canvas, const std::vector<Bar>& bars) {
  double longest = 0;
  double label_width = 0;
  double note_width = 0;
  for (const Bar& bar : bars) {
    double length = 0;
    for (const Bar::Part& part : bar.parts) length += part.length;
    longest = std::max(longest, length);
    label_width = std::max(label_width, text_width(bar.label));
    note_width = std::max(note_width, text_width(bar.note));
  }
  const double room = std::max(120.0, phone_width - 16 - label_width - note_width);
  Point corner;
  for (const Bar& bar : bars) {
    corner.x = 0;
    canvas.text(corner + Point{-8, 8}, bar.label, {.anchor = Anchor::end});
    for (const Bar::Part& part : bar.parts) {
      if (part.length <= 0) continue;
      const double length = std::max(2.0, room * part.length / longest);
      canvas.box(corner, {length, 16}, {.tone = part.tone, .solid = true, .opacity = 0.8});
      corner.x += length;
    }
    canvas.text(corner + Point{8, 8}, bar.note, {Tone::faint, Anchor::start});
    corner.y += 22;
  }
}

std::string size_class_text(std::size_t size_class) {
  if (size_class < 2) return std::to_string(size_class);
  const std::size_t first = std::size_t{1} << (size_class - 1);
  return fmt::format("{}-{}", first, 2 * first - 1);
}

}  // namespace upsolve::picture
