#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "picture/canvas.hpp"

namespace upsolve::picture {

/// One axis of a chart.
struct Scale {
  double low = 0;
  double high = 1;
  std::string name;
  bool whole = true;         ///< only integers get a tick
  bool logarithmic = false;  ///< requires low > 0

  /// 0 at `low`, and 1 at `high`. If they are equal, everything is in the middle.
  [[nodiscard]] double share(double value) const;
  /// A few round values in the range.
  [[nodiscard]] std::vector<double> ticks() const;
};

/// A short form of a round number: 250, 0.5, 3e9.
[[nodiscard]] std::string tick_text(double value);

/// Draws a horizontal axis with its ticks and its name below it.
void draw_axis(Canvas& canvas, const Scale& scale, Point start, double width);

/// Two axes on a canvas, and the way from values to its points.
class Chart {
 public:
  static constexpr double width = 290;

  Chart(Canvas& canvas, Scale across, Scale up, double height = 160);

  [[nodiscard]] Point at(double x, double y) const {
    return {width * across_.share(x), -height_ * up_.share(y)};
  }

 private:
  Scale across_;
  Scale up_;
  double height_;
};

/// One row of draw_bars: parts that are laid end to end, between two labels.
struct Bar {
  struct Part {
    double length;
    Tone tone;
  };
  std::string label;
  std::vector<Part> parts;
  std::string note;
};

/// Horizontal bars on one scale, from the origin down.
void draw_bars(Canvas& canvas, const std::vector<Bar>& bars);

/// Sizes by powers of two: class 0 holds 0, and class k holds 2^(k-1)..2^k - 1.
[[nodiscard]] std::string size_class_text(std::size_t size_class);

}  // namespace upsolve::picture
