#pragma once

#include <optional>
#include <string_view>

#include "process/supervisor.hpp"

namespace upsolve::process {

/// A running program of `runners/`, which runs the user's program once for each request.
///
/// Its descriptors 0 and 1 are the files that the caller fills and reads. It reads requests from
/// descriptor 3: 32 bytes, which unless they start with NUL replace the last argument. It writes
/// replies to descriptor 4: two little-endian 32-bit integers, the wait status and the peak memory
/// in KB. One reply comes unasked when it is ready. A runner that cannot vouch for the next case,
/// as when a thread or a child is left, ends without a reply.
class WarmServer {
 public:
  WarmServer(const Command& command, int input, int output);

  /// Nothing if the runner died or took more than `seconds` by the clock: it is then of no further
  /// use. Throws Cancelled, with the same meaning.
  [[nodiscard]] std::optional<Outcome> run(std::string_view argument, double seconds,
                                           const Cancel& cancel);

  /// Whether it is still alive, so that a failed run() was a time-out.
  [[nodiscard]] bool alive() const;

 private:
  std::optional<Outcome> await_reply(double seconds, const Cancel& cancel);

  std::pair<Descriptor, Descriptor> requests_;
  std::pair<Descriptor, Descriptor> replies_;
  Supervisor supervisor_;
  bool ready_ = false;
};

}  // namespace upsolve::process
