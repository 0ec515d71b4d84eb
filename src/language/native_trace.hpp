#pragma once

#include "language/language.hpp"

namespace upsolve::language {

/// Reads the reports of ASan, UBSan, libstdc++'s checks, `assert` and an uncaught exception.
[[nodiscard]] Trace read_native_trace(const Program& program, std::string_view errors);

}  // namespace upsolve::language
