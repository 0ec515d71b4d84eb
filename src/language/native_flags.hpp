#pragma once

#include "language/compiler.hpp"
#include "language/standards.hpp"

namespace upsolve::language {

/// Flags that decide what code is made, around the `users` own. A precompiled header must agree.
[[nodiscard]] Words code_flags(Flavour flavour, Standard standard, const Words& users);

/// After code_flags(), for the assembly that trace_assembly() takes. The plain build's precompiled
/// header still fits.
[[nodiscard]] Words tracing_flags(const Compiler& compiler);

/// Whether those leave optimisation on, so that the source must turn it off for its own functions.
[[nodiscard]] bool optimises_traced_library(const Compiler& compiler);

/// After code_flags(), for a program that uses little of a large header. `is_alone` says that it
/// has one source.
[[nodiscard]] Words hurried_flags(const Compiler& compiler, bool is_alone);

/// After code_flags(), for a checked build that runs only a few times. They leave stray pointers to
/// ASan alone, and its checks out of line. The checked build's precompiled header still fits.
[[nodiscard]] Words seldom_checking_flags(const Compiler& compiler);

/// Flags that make this compiler take what the site's takes. No system header depends on them.
[[nodiscard]] Words judge_flags(const Compiler& compiler, std::optional<Site> site);

enum class Linking {
  quick,  ///< a static program starts and forks in half the time, and gold links it soonest
  usual,
};

[[nodiscard]] Words link_flags(const Compiler& compiler, Flavour flavour, Linking linking);

}  // namespace upsolve::language
