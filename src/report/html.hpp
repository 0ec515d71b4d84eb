#pragma once

#include <string>

#include "report/wording.hpp"

namespace upsolve::report {

/// One self-contained page.
[[nodiscard]] std::string html(const Subject& subject);

}  // namespace upsolve::report
