#include "process/supervisor.hpp"

#include <poll.h>
#include <sys/socket.h>

#include "process/channel.hpp"
#include "process/launcher.hpp"

namespace upsolve::process {

Supervisor::Supervisor() : channel_(launch_supervisor()) {}

Supervisor::~Supervisor() {
  ::shutdown(channel_.get(), SHUT_WR);
  while (receive_message(channel_.get())) {
  }
}

void Supervisor::start(const Command& command, const std::vector<int>& files) {
  if (!send_message(channel_.get(), encode(command), files)) {
    throw_system_error("cannot start " + command.arguments[0]);
  }
}

Outcome Supervisor::wait(const Cancel& cancel) {
  bool cancelled = false;
  pollfd ended{channel_.get(), POLLIN, 0};
  while (!cancelled && ::poll(&ended, 1, 10) <= 0) cancelled = is_cancelled(cancel);
  if (cancelled) send_message(channel_.get(), "stop");
  const std::optional<Message> reply = receive_message(channel_.get());
  if (cancelled) throw Cancelled();
  if (!reply) throw WorkError("the process that watches a program was killed");
  return decode_outcome(reply->bytes);
}

}  // namespace upsolve::process
