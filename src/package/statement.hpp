#pragma once

#include "package/export.hpp"

namespace upsolve::package {

/// The request's statement file, or else the built-in notes' task, or else the description's
/// comments. For the ICPC kinds it is LaTeX, which is all that their checking tools read.
/// Throws UsageError.
[[nodiscard]] Statement make_statement(const Request& request, Notes& notes);

}  // namespace upsolve::package
