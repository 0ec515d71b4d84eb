#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "execute/executor.hpp"
#include "judge/case.hpp"
#include "judge/programs.hpp"
#include "judge/remembering.hpp"

namespace upsolve::judge {

/// The expected output for an input.
struct Answer {
  std::optional<std::string> text;          ///< nothing where it is not known
  bool is_doubtful = false;                 ///< only the reference's word stands behind it
  std::optional<execute::Run> provisional;  ///< the reference's run, until that is confirmed
  std::optional<std::string> other_text;    ///< what it gave in another run, if that differed
  std::optional<Finding> thread_death;      ///< what ended one of its threads
  bool is_declined = false;                 ///< the input breaks a promise, so there is no text
  std::optional<double> waited;             ///< in vain, until the reference was stopped
};

/// Asks the reference, for one thread. Members throw TaskError when it fails, and Cancelled.
class Reference {
 public:
  /// Requires programs with a reference.
  explicit Reference(Programs& programs);

  void get_ready() { executor_->get_ready({}); }

  /// As Executor::expect, for routine cases. It leaves out those that may be beyond the reference.
  void expect(std::vector<std::string_view> inputs);

  /// Has no text where the input is beyond the reference. It is provisional only for a routine
  /// case.
  [[nodiscard]] Answer answer(std::string_view input, Effort effort, const Cancel& cancel);

  /// In place of an answer that was `waited` for, once the solution's time on the input is known.
  [[nodiscard]] Answer answer_beside_solution(std::string_view input, Effort effort, double waited,
                                              double solution_seconds, const Cancel& cancel);

  /// Its answer to an input that it has answered before, whatever was learnt since.
  [[nodiscard]] Answer answer_again(std::string_view input, execute::Certainty certainty,
                                    const Cancel& cancel);

  /// A certain answer in place of a provisional one.
  [[nodiscard]] Answer confirm(std::string_view input, Answer earlier, const Cancel& cancel);

  /// How a run of its own ends, and what it takes.
  [[nodiscard]] execute::Run run_on(std::string_view input, const Cancel& cancel) {
    return executor_->run(thorough_request(input, cancel));
  }

  [[nodiscard]] const Participant& participant() const { return participant_; }

 private:
  [[nodiscard]] execute::RunRequest thorough_request(std::string_view input, const Cancel& cancel);
  Answer ask(const execute::RunRequest& request, Effort effort);
  Answer read_answer(std::string_view input, Effort effort, execute::Run run);
  [[nodiscard]] bool declines_by_ending(const process::Outcome& outcome,
                                        const language::Trace& trace) const;
  [[nodiscard]] bool is_beyond_it(const process::Outcome& outcome,
                                  const language::Trace& trace) const;
  [[nodiscard]] std::string text_of(std::string output) const;

  Participant& participant_;
  ReferencePatience& patience_;
  ReferenceRecord& record_;
  const compare::Rules& rules_;
  const Decline& decline_;
  std::unique_ptr<execute::Executor> executor_;
  RememberingExecutor* remembering_ = nullptr;  ///< the same, where a class shares the reference
};

}  // namespace upsolve::judge
