#include "algo/detours.hpp"

#include <algorithm>

namespace upsolve::algo {
namespace {

/// Stands for the diagonal, so that no detour passes through its own end. Two of them fit 32 bits.
constexpr std::uint32_t no_way = 0x7FFFFFFF;

/// A tile's rows then stay in the first cache, and a strip's panels in the second.
constexpr std::size_t deepest_block = 512;

constexpr std::size_t cache_line_entries = 16;

}  // namespace

Detours::Detours(Table table, const Kernel& kernel)
    : table_(table),
      kernel_(kernel),
      block_depth_(std::min(table.size, deepest_block)),
      scratch_(cache_line_entries + block_depth_ * (strip_columns + Kernel::tile_rows) +
                   (table.size + Kernel::tile_rows) * strip_columns,
               Use::sparse) {
  const std::size_t misfit = reinterpret_cast<std::uintptr_t>(scratch_.data()) / 4;
  panels_ = {scratch_.data() + cache_line_entries - misfit % cache_line_entries,
             block_depth_ * strip_columns};
  best_ = {panels_.data() + panels_.size(), (table.size + Kernel::tile_rows) * strip_columns};
  tile_ = {best_.data() + best_.size(), block_depth_ * Kernel::tile_rows};
}

/// Lays each tile's columns out one after another, so that the kernel reads them in order.
void Detours::pack(std::size_t first_column, std::size_t columns, std::size_t first_k,
                   std::size_t depth) {
  const std::size_t width = kernel_.tile_columns;
  for (std::size_t k = 0; k < depth; ++k) {
    const std::uint32_t* source = table_.row(first_k + k) + first_column;
    for (std::size_t column = 0; column < columns; column += width) {
      std::uint32_t* target = panels_.data() + column * depth + k * width;
      const std::size_t count = std::min(width, columns - column);
      std::copy_n(source + column, count, target);
      const std::size_t diagonal = first_k + k - (first_column + column);
      if (diagonal < count) target[diagonal] = no_way;
    }
  }
}

/// Where a tile's rows start, and how far apart they are. They are read in place unless they cross
/// the diagonal or the table's end.
Table Detours::tile_rows(std::size_t first_row, std::size_t first_k, std::size_t depth) {
  const std::size_t last_row = first_row + Kernel::tile_rows;
  if (last_row <= table_.size && (last_row <= first_k || first_row >= first_k + depth)) {
    return {table_.row(first_row) + first_k, table_.size};
  }
  for (std::size_t row = first_row; row < std::min(last_row, table_.size); ++row) {
    std::uint32_t* target = tile_.data() + (row - first_row) * depth;
    std::copy_n(table_.row(row) + first_k, depth, target);
    if (row - first_k < depth) target[row - first_k] = no_way;
  }
  return {tile_.data(), depth};
}

void Detours::compute(std::size_t first_column) {
  const std::size_t columns = std::min(strip_columns, table_.size - first_column);
  const std::size_t rows = first_column + columns - 1;
  const std::size_t width = kernel_.tile_columns;
  std::fill_n(best_.data(), (rows + Kernel::tile_rows) * strip_columns, 2 * no_way);
  for (std::size_t first_k = 0; first_k < table_.size; first_k += block_depth_) {
    const std::size_t depth = std::min(block_depth_, table_.size - first_k);
    pack(first_column, columns, first_k, depth);
    for (std::size_t row = 0; row < rows; row += Kernel::tile_rows) {
      const Table tile = tile_rows(row, first_k, depth);
      for (std::size_t column = 0; column < columns; column += width) {
        if (first_column + column + width <= row + 1) continue;
        kernel_.min_plus_tile(tile.entries, tile.size, panels_.data() + column * depth, depth,
                              best_.data() + row * strip_columns + column, strip_columns);
      }
    }
  }
}

}  // namespace upsolve::algo
