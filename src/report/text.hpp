#pragma once

#include <string>

#include "report/wording.hpp"

namespace upsolve::report {

/// The verdict and the failing case. It is final as soon as the case is saved.
[[nodiscard]] std::string text_head(const Subject& subject, bool colour);

/// The rest: causes, warnings and notes.
[[nodiscard]] std::string text_tail(const Subject& subject, bool colour);

}  // namespace upsolve::report
