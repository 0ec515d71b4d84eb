#pragma once

#include <numeric>

#include "upsolve/stones.hpp"

namespace upsolve::stones {

inline std::uint64_t sum_of(const Piles& piles) { return piles[0] + piles[1] + piles[2]; }

inline std::uint64_t gcd_of(const Piles& piles) {
  return std::gcd(std::gcd(piles[0], piles[1]), piles[2]);
}

inline Piles after(Piles piles, Move move) {
  piles[move.larger] -= piles[move.smaller];
  piles[move.smaller] *= 2;
  return piles;
}

}  // namespace upsolve::stones
