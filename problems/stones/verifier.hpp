#pragma once

#include <string>

#include "base/reader.hpp"
#include "problem/proof.hpp"

namespace upsolve::stones {

/// Plays `moves`; or recomputes `gcd` and `reduced_sum`, and checks that the sum is not 3 * 2^k.
[[nodiscard]] std::string verify(Reader& reader, const problem::Proof& proof);

}  // namespace upsolve::stones
