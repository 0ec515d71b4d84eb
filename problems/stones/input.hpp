#pragma once

#include "base/reader.hpp"
#include "upsolve/stones.hpp"

namespace upsolve::stones {

inline Piles read_input(Reader& reader) {
  const Piles piles = {reader.number({"A", 1, max_pile}), reader.number({"B", 1, max_pile}),
                       reader.number({"C", 1, max_pile})};
  reader.finish();
  return piles;
}

}  // namespace upsolve::stones
