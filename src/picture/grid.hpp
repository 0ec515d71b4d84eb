#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "picture/canvas.hpp"

namespace upsolve::picture {

struct Cell {
  std::string text;
  Fill fill;
};

/// Rows and columns count from 0. Without a function for their names, they are shown from 1.
struct Grid {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::function<Cell(std::size_t row, std::size_t column)> cell;
  std::function<std::string(std::size_t column)> column_name;
};

/// The most rows or columns that are drawn one by one.
inline constexpr std::size_t most_grid_lines = 48;

/// Draws every cell, and returns whether there was room for their text.
/// Requires at most most_grid_lines rows and columns.
bool draw_grid(Canvas& canvas, const Grid& grid);

/// The rows or the columns first..last-1.
struct Stretch {
  std::size_t first;
  std::size_t last;

  [[nodiscard]] std::size_t size() const { return last - first; }
};

/// A grid of any size as blocks, each as dark as its `shade`, from 0 to 1.
void draw_shades(Canvas& canvas, const Grid& grid, Tone tone,
                 const std::function<double(Stretch rows, Stretch columns)>& shade);

}  // namespace upsolve::picture
