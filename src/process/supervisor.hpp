#pragma once

#include <vector>

#include "base/files.hpp"
#include "process/command.hpp"
#include "process/interrupt.hpp"

namespace upsolve::process {

/// A small process that runs one command at a time: it limits and measures the program, and kills
/// whatever that leaves behind. For one thread at a time. Members throw WorkError.
class Supervisor {
 public:
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  /// Returns when the program and all its descendants are dead.
  ~Supervisor();

  /// `files` become the program's descriptors 0, 1, 3, 4 and so on.
  void start(const Command& command, const std::vector<int>& files);

  /// Waits for the started command. Throws Cancelled.
  Outcome wait(const Cancel& cancel);

  /// Becomes readable when the started command has ended.
  [[nodiscard]] int descriptor() const { return channel_.get(); }

 private:
  Descriptor channel_;
};

}  // namespace upsolve::process
