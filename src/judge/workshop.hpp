#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "judge/reach.hpp"
#include "judge/runner.hpp"
#include "judge/task.hpp"

namespace upsolve::judge {

struct Entry {
  std::string path;
  std::optional<std::string> language;  ///< in place of the file's ending
  bool sanitize = false;                ///< also make its checked build, where the language has one
};

/// The programs of a task and one solution, built side by side. Safe on any thread. While it lives
/// an interrupt makes waits throw Cancelled, in place of ending the process.
class Workshop {
 public:
  /// Throws CompileError for the solution; TaskError for another program; WorkError for a missing
  /// tool; UsageError for a missing file; Cancelled. `task` must outlive it.
  explicit Workshop(const Task& task, const std::optional<Entry>& solution = {}, bool warm = true);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] const std::string& scratch() const { return scratch_.path(); }
  [[nodiscard]] Reach& reach() { return reach_; }

  // Each is null where there is none.
  [[nodiscard]] Built* solution() const { return solution_.get(); }
  [[nodiscard]] Built* reference() const { return reference_.get(); }
  [[nodiscard]] Built* checker() const { return checker_.get(); }
  [[nodiscard]] Built* generator() const { return generator_.get(); }
  [[nodiscard]] Built* validator() const { return validator_.get(); }

  /// Waits for a checked build of the solution. Null if there is none, or it cannot be made.
  [[nodiscard]] Built* checked(language::Flavour flavour);

  [[nodiscard]] std::vector<RunnerReport> runners() const;

 private:
  using Pending = std::shared_future<std::shared_ptr<Built>>;
  Pending start(const std::string& role, const Entry& entry, language::Flavour flavour);
  void stop_builds();

  process::InterruptGuard guard_;
  const Task& task_;
  std::optional<Entry> entry_;
  bool warm_;
  TemporaryFolder scratch_;
  Reach reach_;
  std::atomic<bool> closing_ = false;
  std::mutex mutex_;
  std::vector<Pending> builds_;
  Pending checked_;
  Pending checked_light_;
  std::shared_ptr<Built> solution_, reference_, checker_, generator_, validator_;
};

}  // namespace upsolve::judge
