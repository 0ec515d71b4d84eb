#pragma once

#include "algo/detours.hpp"
#include "upsolve/roads.hpp"

namespace upsolve::roads {

enum class Method { automatic, dense, sparse };

struct SearchOptions {
  unsigned threads = 1;
  /// Leaves out the roads, and says only whether there is a shortcut.
  bool total_only = false;
  Method method = Method::automatic;
  const algo::Kernel* kernel = nullptr;  ///< null for algo::chosen_kernel()
};

/// solve, for a table that is known to be valid.
[[nodiscard]] Solution search(algo::Table table, SearchOptions options);

}  // namespace upsolve::roads
