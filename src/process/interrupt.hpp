#pragma once

#include <functional>

#include "base/error.hpp"

namespace upsolve::process {

/// While one lives, Ctrl-C, SIGTERM and SIGHUP only set interrupted(), and a closed pipe only fails
/// the write, so that processes and folders are released by their owners. Guards may nest.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};

[[nodiscard]] bool interrupted();

/// Asked now and then during a wait: is the result no longer wanted? May be empty.
using Cancel = std::function<bool()>;

/// Thrown by a wait that an interrupt or its Cancel ended. The program is dead by then.
class Cancelled : public Error {
 public:
  Cancelled() : Error(ExitCode::interrupted, "interrupted") {}
};

[[nodiscard]] inline bool is_cancelled(const Cancel& cancel) {
  return interrupted() || (cancel && cancel());
}

}  // namespace upsolve::process
