#pragma once

#include <string>

#include "base/reader.hpp"
#include "problem/proof.hpp"

namespace upsolve::snuke {

/// Checks that the only snuke is at `row` and `column`, and that the answer names that cell.
[[nodiscard]] std::string verify(Reader& reader, const problem::Proof& proof);

}  // namespace upsolve::snuke
