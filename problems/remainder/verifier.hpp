#pragma once

#include <string>

#include "base/reader.hpp"
#include "problem/proof.hpp"

namespace upsolve::remainder {

/// No cheap proof is known, so this counts again by another method, in O(sqrt N) time.
[[nodiscard]] std::string verify(Reader& reader, const problem::Proof& proof);

}  // namespace upsolve::remainder
