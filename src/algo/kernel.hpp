#pragma once

#include <cstddef>
#include <cstdint>

namespace upsolve::algo {

/// The vector loops of the min-plus methods, built for one instruction set.
struct Kernel {
  static constexpr std::size_t tile_rows = 6;
  /// What cover_row returns when every entry is covered, and what marks a covered one.
  static constexpr std::uint32_t covered = 0xFFFFFFFF;
  /// What it returns when a way through the other row is shorter.
  static constexpr std::uint32_t undercut = 0xFFFFFFFE;

  const char* name;
  std::size_t tile_columns;

  /// For each entry of a tile: best[i][j] = min(best[i][j], rows[i][k] + panel[k][j]) over
  /// k < depth. The panel's rows are tile_columns apart. Requires that no sum passes 32 bits.
  void (*min_plus_tile)(const std::uint32_t* rows, std::size_t row_stride,
                        const std::uint32_t* panel, std::size_t depth, std::uint32_t* best,
                        std::size_t best_stride);

  /// Marks `open[k]` as covered wherever step + other[k] == row[k], and returns the index of the
  /// least entry that is still open. Requires that each of those sums is below 2^31.
  std::uint32_t (*cover_row)(const std::uint32_t* row, const std::uint32_t* other,
                             std::uint32_t step, std::uint32_t* open, std::size_t size);
};

extern const Kernel portable_kernel;
extern const Kernel avx2_kernel;
extern const Kernel avx512_kernel;

/// Whether this processor and this operating system can run it.
[[nodiscard]] bool is_supported(const Kernel& kernel);

/// The kernel that UPSOLVE_KERNEL names, or else the widest that is supported.
/// Throws std::runtime_error if that name is unknown or not supported.
[[nodiscard]] const Kernel& chosen_kernel();

}  // namespace upsolve::algo
