#pragma once

#include <string>

#include "base/reader.hpp"
#include "problem/proof.hpp"

namespace upsolve::people {

/// Checks `positions` against every constraint; or adds up the distances of `cycle` or `path`.
[[nodiscard]] std::string verify(Reader& reader, const problem::Proof& proof);

}  // namespace upsolve::people
