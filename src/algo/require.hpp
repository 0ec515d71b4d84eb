#pragma once

#include <stdexcept>

namespace upsolve::algo {

/// How the library refuses an argument.
inline void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

}  // namespace upsolve::algo
