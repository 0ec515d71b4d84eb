#pragma once

#include <string>

#include "report/wording.hpp"

namespace upsolve::report {

/// One object in ASCII, and a line end. docs/cli.md has its schema.
[[nodiscard]] std::string json(const Subject& subject);

}  // namespace upsolve::report
