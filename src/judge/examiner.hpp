#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "execute/executor.hpp"
#include "judge/case.hpp"
#include "judge/checked_runs.hpp"
#include "judge/guesses.hpp"
#include "judge/inspector.hpp"
#include "judge/jury.hpp"
#include "judge/tracer.hpp"

namespace upsolve::judge {

/// Tries the solution on cases, for one thread. Requires programs with a solution.
class Examiner {
 public:
  explicit Examiner(Programs& programs);

  /// As Executor::get_ready, for the solution and the reference.
  void get_ready();

  /// As Executor::expect, for the cases that examine() gets next.
  void expect(const std::vector<const Case*>& tests);

  /// A failure here is certain, a near time-out was seen three times, and a wrong answer stands
  /// against a reference that was inspected. Every run of the solution is graded: one that failed
  /// and could not be confirmed leaves a warning, as does one that doubts.hpp excuses.
  [[nodiscard]] Result examine(const Case& test, const Cancel& cancel = {});

  /// examine(), for a case on which the checked build has made this run.
  [[nodiscard]] Result examine_after(const Case& test, execute::Run checked, const Cancel& cancel);

  /// One try whose verdict and usage are certain, with the reference taken on trust. `seconds`
  /// takes the time limit's place.
  [[nodiscard]] Result measure(const std::string& input, Effort effort,
                               std::optional<double> seconds = {});

  /// measure() at the greatest speed, so that the result may be provisional.
  [[nodiscard]] Result probe(const std::string& input, Effort effort, double seconds);

  /// Inspects the reference if the result is a wrong answer that rests on it. If it is at fault,
  /// the result becomes a dispute; on a guess, a doubt.
  void question_reference(const std::string& input, Result& result, const Cancel& cancel = {});

  [[nodiscard]] Jury& jury() { return jury_; }
  [[nodiscard]] CheckedRuns& checked() { return checked_; }
  [[nodiscard]] Tracer& tracer() { return tracer_; }
  [[nodiscard]] Programs& programs() const { return programs_; }
  [[nodiscard]] execute::Machine& machine() const { return programs_.machine(); }
  [[nodiscard]] const Task& task() const { return programs_.task(); }

 private:
  /// A run of the solution, with all that it takes to grade it.
  struct Attempt {
    execute::RunRequest request;
    Allowed limits;
    bool checks_output = true;
    Answer answer;
    execute::Run run;
  };

  /// For a TaskError in flight. The problem's programs owe nothing on a guess, which is left out.
  Result decline_or_rethrow(const Case& test);
  Attempt prepare(const Case& test, std::optional<double> seconds, const Cancel& cancel);
  Attempt attempt(const Case& test, std::optional<double> seconds, const Cancel& cancel);
  [[nodiscard]] bool lacks_answer_for_interactor(const Attempt& attempt) const;
  void ask_reference_again(Attempt& attempt, Effort effort);
  execute::Run run_solution(Attempt& attempt);
  [[nodiscard]] Result with_objection(const Attempt& attempt, const execute::Exchange& exchange,
                                      Result ending) const;
  /// For a conversation that stalled. Throws TaskError if that is the interactor's fault.
  void require_flushing_interactor(const Attempt& attempt);
  void make_certain(Attempt& attempt);
  Result grade(const Attempt& attempt, const execute::Run& run);
  /// Grades it, and makes a failure certain.
  Result settle(Attempt& attempt);
  void repeat_near_miss(Attempt& attempt, Result& result);
  /// Doubts a limit that the origin's reference hardly keeps here either.
  void allow_for_machine(Attempt& attempt, Result& result);
  void follow_displaced(Attempt& attempt, Result& result, std::string_view where);
  std::optional<std::string> fault_of_displaced(const Attempt& attempt);
  Result conclude(const Case& test, Attempt attempt, Result result);
  Result with_outputs(Attempt attempt, Result result);

  Programs& programs_;
  Participant& solution_;
  Jury jury_;
  ReferenceInspector inspector_;
  GuessInspector guesses_;
  CheckedRuns checked_;
  Tracer tracer_;
  std::unique_ptr<execute::Executor> executor_;
};

}  // namespace upsolve::judge
