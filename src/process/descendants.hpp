#pragma once

#include <sys/types.h>

#include <cstdint>

// Requires that the caller is a single-threaded subreaper, so that no descendant can get away.
namespace upsolve::process {

struct TreeSample {
  double processor_seconds = 0;
  std::uint64_t largest_memory = 0;  ///< of one process
  std::uint64_t total_memory = 0;    ///< counts a shared page once for each process
  bool awake = false;                ///< some thread runs, or waits for a processor or a disk
};

/// What the caller's living descendants use now.
[[nodiscard]] TreeSample sample_descendants();

/// Kills and reaps every descendant.
void kill_descendants();

}  // namespace upsolve::process
