#pragma once

#include "base/files.hpp"

namespace upsolve::process {

/// Forks the process that makes supervisors, once. A program's peak memory starts at its parent's,
/// so call this before the caller grows. The environment is inherited as it is now.
void start_launcher();

/// The channel to a new supervisor. Throws WorkError.
[[nodiscard]] Descriptor launch_supervisor();

}  // namespace upsolve::process
