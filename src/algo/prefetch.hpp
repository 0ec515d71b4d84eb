#pragma once

#include <algorithm>
#include <cstddef>

namespace upsolve::algo {

/// Calls `work(i)` for i in 0..count-1, and `prefetch(i)` a little earlier, so that the cache
/// misses of many items overlap.
template <typename Prefetch, typename Work>
void for_each_prefetched(std::size_t count, Prefetch prefetch, Work work) {
  constexpr std::size_t lead = 24;
  for (std::size_t index = 0; index < std::min(lead, count); ++index) prefetch(index);
  for (std::size_t index = 0; index < count; ++index) {
    if (index + lead < count) prefetch(index + lead);
    work(index);
  }
}

}  // namespace upsolve::algo
