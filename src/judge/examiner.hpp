#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "judge/jury.hpp"

namespace upsolve::judge {

struct Case {
  std::string input;
  std::optional<std::string> expected;  ///< given with it; otherwise the jury answers
  std::optional<std::string> file;
  std::optional<std::string> objection;  ///< why a given test is not valid
  std::optional<generate::Request> request;
};

/// Tries the solution on cases, for one thread. Requires a workshop with a solution.
class Examiner {
 public:
  explicit Examiner(Workshop& workshop);

  /// A failure here is certain: it was seen in fresh processes, and a near time-out three times.
  [[nodiscard]] Result examine(const Case& test, const Manner& manner);

  /// One try, whose failure may be the warm runner's own. `seconds` lowers the time limit.
  [[nodiscard]] Result attempt(const Case& test, const Manner& manner,
                               std::optional<double> seconds = {});

  /// Runs the checked build, and the light one if that is too slow. Nothing if there is none.
  /// `plain` is the plain build's verdict on that input.
  [[nodiscard]] std::optional<Run> run_checked(std::string_view input, const Manner& manner,
                                               Verdict plain = Verdict::accepted);

  [[nodiscard]] Jury& jury() { return jury_; }
  [[nodiscard]] Workshop& workshop() const { return workshop_; }

 private:
  void judge_output(std::string_view input, const Run& run, const Manner& manner, Result& result);
  void distrust_culprit(const Result& warm, const Result& fresh);

  Workshop& workshop_;
  Jury jury_;
  Runner solution_;
  std::map<language::Flavour, Runner> checked_;
  std::size_t too_slow_for_debug_ = std::string::npos;  ///< the shortest such input
};

}  // namespace upsolve::judge
