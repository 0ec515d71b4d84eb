#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/checked_runs.hpp"
#include "judge/jury.hpp"

namespace upsolve::judge {

/// Looks for a fault in the reference before its word convicts the solution, for one thread.
/// Members throw TaskError and Cancelled.
class ReferenceInspector {
 public:
  ReferenceInspector(Programs& programs, Jury& jury)
      : programs_(programs), jury_(jury), checked_(programs, Role::reference) {}

  /// Sets the dispute, or the reference's warnings, of a wrong answer that rests on the reference.
  void inspect(std::string_view input, Result& result, const Cancel& cancel);

  /// What is wrong with an answer, by what its own runs showed.
  [[nodiscard]] std::optional<std::string> evident_fault(const Answer& answer) const;

 private:
  std::optional<std::string> overflow(std::string_view input, Result& result, const Cancel& cancel);
  std::optional<std::string> wrapped_answer(std::string_view input, Result& result,
                                            bool seems_sound) const;
  /// In an integer of that width, and not as a hash does.
  [[nodiscard]] bool solution_overflows(std::string_view input, const Result& result,
                                        int bits) const;
  std::optional<std::string> contradiction(std::string_view input, Result& result,
                                           const Cancel& cancel);
  std::optional<Contradiction> find_contradiction(std::vector<Case> tests, const Cancel& cancel);
  [[nodiscard]] std::optional<std::string> lost_digits(const Result& result) const;
  std::optional<std::string> instability(std::string_view input, const std::string& expected,
                                         const Cancel& cancel);
  std::optional<std::string> try_again(std::string_view input, const std::string& expected,
                                       execute::Certainty certainty, const Cancel& cancel);
  [[nodiscard]] std::string variation(std::string_view one, std::string_view other) const;
  [[nodiscard]] const Participant& reference() const { return *programs_.find(Role::reference); }

  Programs& programs_;
  Jury& jury_;
  CheckedRuns checked_;
};

}  // namespace upsolve::judge
