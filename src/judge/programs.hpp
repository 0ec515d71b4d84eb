#pragma once

#include <atomic>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <semaphore>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "execute/machine.hpp"
#include "judge/participant.hpp"
#include "judge/patience.hpp"
#include "judge/reference_record.hpp"
#include "judge/task.hpp"
#include "judge/vouched_inputs.hpp"
#include "process/interrupt.hpp"

namespace upsolve::judge {

struct Entry {
  std::string path;
  std::optional<std::string> language;  ///< in place of the file's ending
  std::optional<std::string> source;    ///< in place of its text
};

class Programs;

struct ProgramOptions {
  bool warm = false;
  bool sanitize = false;  ///< checked builds are made, where the language has them
  bool searches = false;  ///< the origin's generators will be needed, so their builds start at once
  /// Has the same task, outlives them, and lends all programs but the solution.
  Programs* lender = nullptr;
};

/// The origin's reference cannot be built here.
class UnusableReference : public TaskError {
 public:
  using TaskError::TaskError;
};

/// The programs of a task and one solution, built side by side. The origin's generators and
/// validators are waited for only when they are asked for. Safe on any thread. While it lives
/// an interrupt makes waits throw Cancelled, in place of ending the process.
class Programs {
 public:
  /// Throws CompileError for the solution; TaskError for another program; WorkError for a missing
  /// tool; UsageError for a missing file; Cancelled. `task` must outlive it.
  explicit Programs(const Task& task, const std::optional<Entry>& solution = {},
                    ProgramOptions options = {},
                    execute::Machine& machine = execute::this_machine());
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;
  ~Programs();

  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] execute::Machine& machine() const { return machine_; }
  [[nodiscard]] const std::string& scratch() const { return scratch_.path(); }
  [[nodiscard]] ReferencePatience& patience() { return patience_; }
  [[nodiscard]] ReferenceRecord& reference_record() { return reference_record_; }
  [[nodiscard]] VouchedInputs& vouched() {
    return options_.lender != nullptr ? options_.lender->vouched_ : vouched_;
  }

  /// The solution, the reference, the checker or the interactor. Null where there is none, and for
  /// a reference that waits for reference().
  [[nodiscard]] Participant* find(Role role) const;
  /// Requires that there is one.
  [[nodiscard]] Participant& solution() const { return *find(Role::solution); }

  /// Where the origin's tests all have answers, and no other input is made, only a failure needs
  /// the reference, so this builds it. Requires that the task has one. Throws UnusableReference.
  [[nodiscard]] Participant& reference();

  /// One of the task's checkers. Throws as the constructor does.
  [[nodiscard]] Participant& checker(const std::string& path);

  /// A generator, a test's maker, a validator or a spare reference. Null if it is the origin's and
  /// cannot be built, which leaves a note.
  [[nodiscard]] Participant* helper(Role role, const std::string& path);
  /// Those that can be built.
  [[nodiscard]] std::vector<Participant*> generators();
  /// None unless all can be built, since an input must pass them all.
  [[nodiscard]] std::vector<Participant*> validators();
  /// Starts the builds of the programs that make the task's tests.
  void start_makers();
  /// What was left out, and why.
  [[nodiscard]] std::vector<std::string> notes() const;

  /// Whether it tries to make a checked build of that program.
  [[nodiscard]] bool is_sanitized(Role role) const;

  // For a further build of the solution or the reference, where its language has that flavour.
  void start_build(Role role, language::Flavour flavour);
  /// Whether it ends within so many seconds, or there is none.
  [[nodiscard]] bool is_build_done(Role role, language::Flavour flavour, double seconds);
  /// Waits for it. Null if there is none, or it cannot be made.
  [[nodiscard]] Participant* other_build(Role role, language::Flavour flavour);

  /// Another program for the place of one that find() has. Throws as the constructor does.
  [[nodiscard]] std::shared_ptr<Participant> build_in_place_of(Role role, std::string source);

  [[nodiscard]] std::size_t running_builds() const;

  /// How many of the programs that decide a pass have had the trust in their runner withdrawn.
  [[nodiscard]] int discredited_runners() const;
  [[nodiscard]] std::vector<RunnerReport> runners() const;

 private:
  using Pending = std::shared_future<std::shared_ptr<Participant>>;

  /// Starts that build, unless it was started before.
  Pending build(Role role, const Entry& entry,
                language::Flavour flavour = language::Flavour::plain);
  Pending build(Role role, language::Flavour flavour) {
    return build(role, entries_.at(role), flavour);
  }
  [[nodiscard]] bool has_build(Role role, language::Flavour flavour) const;
  [[nodiscard]] Allowed limits_for(const Entry& entry) const;
  [[nodiscard]] language::BuildRequest request_for(Role role, const Entry& entry,
                                                   language::Flavour flavour,
                                                   const Allowed& limits);
  void build_all();
  void await_plain_builds(const std::map<Role, Entry>& needed);
  void check_solution_beside(const Pending& plain, bool checks_reference);
  [[nodiscard]] const language::Language& language_of(const Entry& entry) const;
  /// Waits for the interactor's build.
  [[nodiscard]] std::optional<Interlocutor> interlocutor();
  std::shared_ptr<Participant> make(Role role, const language::BuildRequest& request,
                                    const Allowed& limits);
  void stop_builds();

  process::InterruptGuard guard_;
  const Task& task_;
  ProgramOptions options_;
  execute::Machine& machine_;
  TemporaryFolder scratch_;
  ReferencePatience patience_;
  ReferenceRecord reference_record_;
  VouchedInputs vouched_;
  std::map<Role, Entry> entries_;
  std::atomic<bool> closing_ = false;
  std::atomic<std::size_t> requests_ = 0;
  /// A folder may have dozens of generators, and each compiler takes a processor and much memory.
  std::counting_semaphore<> helper_builds_;
  mutable std::mutex mutex_;
  std::map<std::tuple<Role, std::string, language::Flavour>, Pending> builds_;
  std::map<Role, std::shared_ptr<Participant>> plain_;
  std::mutex late_reference_mutex_;
  std::atomic<Participant*> late_reference_ = nullptr;
  std::map<std::pair<Role, std::string>, const Participant*> used_helpers_;
  std::set<std::string> notes_;
};

}  // namespace upsolve::judge
