#include "judge/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "judge/idioms.hpp"
#include "judge/overflows.hpp"
#include "judge/source_hints.hpp"
#include "judge/wrapping.hpp"
#include "language/wrapping.hpp"

namespace upsolve::judge {
namespace {

using execute::Certainty;

/// How often the reference is run again in a process of its own, unless that takes too long.
struct Repeats {
  int runs;
  double seconds;
};
constexpr Repeats if_steady{3, 0.2};
/// One whose answer is a coin's toss escapes these once in a thousand times.
constexpr Repeats if_it_may_vary{10, 2};
/// Each disputed case gives it another chance to escape, so it then gets more.
constexpr Repeats if_it_has_varied{40, 4};
/// Pauses for a reference that is seeded by the second.
constexpr int most_pauses = 2;
/// Provisional runs cost little, but only certain ones vary in every way.
constexpr int provisional_runs_per_round = 2;

constexpr double given_tests_seconds = 2;
/// No brute force has an excuse for a test this light.
constexpr Weight light_test{.length = 100, .magnitude = 10'000};
/// A longer input overflows with numbers this many times smaller.
constexpr double wrapping_margin = 16;

std::string at_line(const Finding& finding) {
  return fmt::format("{}: {}", finding.line ? tr(" at line {}", *finding.line) : "",
                     printable_line(prefix(finding.message, quoted_bytes)));
}

/// Whether `expected` is what `cout` or `%g` makes of `actual`: six digits, less its last zeros. A
/// much shorter number is more likely exact, unless the source shows that it prints that way.
bool is_default_rounding_of(std::string_view expected, std::string_view actual,
                            std::string_view source) {
  constexpr std::size_t least_telling_length = 5;
  double value = 0;
  const char* const end = actual.data() + actual.size();
  const char* const stop = std::from_chars(actual.data(), actual.data() + actual.size(), value).ptr;
  return (expected.size() >= least_telling_length || prints_six_digits(source)) && stop == end &&
         fmt::format("{:g}", value) == expected;
}

}  // namespace

void ReferenceInspector::inspect(std::string_view input, Result& result, const Cancel& cancel) {
  std::optional<std::string> fault = contradiction(input, result, cancel);
  if (!fault) fault = lost_digits(result);
  if (!fault) fault = instability(input, *result.expected, cancel);
  if (!fault) fault = overflow(input, result, cancel);
  result.dispute = std::move(fault);
}

std::optional<std::string> ReferenceInspector::evident_fault(const Answer& answer) const {
  if (answer.other_text && !programs_.task().checker)
    return variation(*answer.other_text, *answer.text);
  if (!answer.thread_death) return std::nullopt;
  return tr("{} died in a thread{}", reference().title(), at_line(*answer.thread_death));
}

std::string ReferenceInspector::variation(std::string_view one, std::string_view other) const {
  programs_.reference_record().has_varied = true;
  const compare::Difference difference = *first_difference(one, other, programs_.task().comparison);
  const std::size_t skipped = difference.is_deep() ? difference.shared : 0;
  return tr(
      "{} gave {} in one run and {} in another on the same input; if both are right, give a "
      "--checker",
      reference().title(), quote(difference.expected.substr(skipped)),
      quote(difference.actual.substr(skipped)));
}

std::optional<std::string> ReferenceInspector::lost_digits(const Result& result) const {
  const Task& task = programs_.task();
  if (!task.comparison.tolerance || task.checker ||
      !has_checked_build(*reference().program().language))
    return std::nullopt;
  const auto difference = first_difference(*result.expected, result.actual, task.comparison);
  if (!difference || !is_default_rounding_of(difference->expected, difference->actual,
                                             reference().program().source))
    return std::nullopt;
  return tr("{} prints six digits, too few for the tolerance; use setprecision(12) or %.12f",
            reference().title());
}

std::optional<std::string> ReferenceInspector::instability(std::string_view input,
                                                           const std::string& expected,
                                                           const Cancel& cancel) {
  if (programs_.task().checker) return std::nullopt;
  const std::string& source = reference().program().source;
  const Repeats repeats = programs_.reference_record().has_varied ? if_it_has_varied
                          : may_draw_randomly(source) || may_depend_on_hashing(source)
                              ? if_it_may_vary
                              : if_steady;
  int pauses = may_seed_by_the_second(source) ? most_pauses : 0;
  const execute::Timer timer(programs_.machine());
  const auto has_time = [&, paused = pauses] { return timer.seconds() < repeats.seconds + paused; };
  for (int round = 0; round == 0 || (round < repeats.runs && has_time()); ++round) {
    if (round > 0 && pauses-- > 0) programs_.machine().sleep(1);
    if (auto fault = try_again(input, expected, Certainty::certain, cancel)) return fault;
    for (int run = 0; run < provisional_runs_per_round && has_time(); ++run) {
      if (auto fault = try_again(input, expected, Certainty::provisional, cancel)) return fault;
    }
  }
  return std::nullopt;
}

std::optional<std::string> ReferenceInspector::try_again(std::string_view input,
                                                         const std::string& expected,
                                                         Certainty certainty,
                                                         const Cancel& cancel) {
  const auto differs = [&](const Answer& answer) {
    return answer.text && first_difference(expected, *answer.text, programs_.task().comparison);
  };
  Answer again = jury_.reference().answer_again(input, certainty, cancel);
  if (differs(again)) again = jury_.reference().confirm(input, std::move(again), cancel);
  if (auto fault = evident_fault(again)) return fault;
  return differs(again) ? std::optional(variation(expected, *again.text)) : std::nullopt;
}

std::optional<std::string> ReferenceInspector::overflow(std::string_view input, Result& result,
                                                        const Cancel& cancel) {
  std::optional<std::string> fault;
  if (checked_.is_stopped(input, cancel)) {
    for (const Finding& report : checked_.reports_on(input, Verdict::accepted, cancel)) {
      if (is_references_idiom(programs_, jury_, checked_, input, report, cancel)) continue;
      if (report.kind == FindingKind::overflow && !fault) {
        fault = tr("{} overflows{}", reference().title(), at_line(report));
      }
      result.warnings.push_back(
          {FindingKind::reference,
           tr("on this input {} has a fault of its own{}", reference().title(), at_line(report))});
    }
  }
  Overflows watched = overflows_of(programs_, Role::reference, input, result, cancel);
  if (watched.changed_output)
    drop_needed_wraps(programs_, jury_, Role::reference, input, watched.findings, cancel);
  if (!watched.findings.empty() && watched.changed_output &&
      !may_wrap_on_purpose(reference().program().source))
    fault = tr("{} overflows{}", reference().title(), at_line(watched.findings.front()));
  const bool seems_sound =
      (watched.has_run && watched.findings.empty()) ||
      (programs_.other_build(Role::reference, language::Flavour::checked) != nullptr &&
       !programs_.reference_record().has_overflowed);
  if (!fault) fault = wrapped_answer(input, result, seems_sound);
  if (fault) programs_.reference_record().has_overflowed = true;
  return fault;
}

bool ReferenceInspector::solution_overflows(std::string_view input, const Result& result,
                                            int bits) const {
  if (!overflows_of(programs_, Role::solution, input, result, {}).findings.empty()) return true;
  const std::string& source = programs_.solution().program().source;
  return std::ranges::any_of(
      CheckedRuns(programs_, Role::solution).reports_on(input, Verdict::wrong_answer, {}),
      [&](const Finding& report) {
        return report.kind == FindingKind::overflow && report.line &&
               contains(report.message, "long") == (bits == 64) &&
               !language::wraps_on_purpose(source, *report.line);
      });
}

/// No sanitizer sees a value narrowed.
std::optional<std::string> ReferenceInspector::wrapped_answer(std::string_view input,
                                                              Result& result,
                                                              bool seems_sound) const {
  const auto difference =
      first_difference(*result.expected, result.actual, programs_.task().comparison);
  if (!difference || !may_wrap_integers(reference().program())) return std::nullopt;
  const auto& [expected, actual, shared, is_spacing] = *difference;
  ReferenceRecord& record = programs_.reference_record();
  const double magnitude = weigh(input).magnitude;
  std::optional<int> bits = wrapped_bits(actual, expected);
  // The same bits, read as unsigned by the reference and as signed by the solution.
  const bool is_sign_alone =
      bits && !expected.starts_with('-') && wrapped_bits(expected, actual) == bits;
  if (is_sign_alone && !may_hold_unsigned(reference().program().source, *bits)) bits.reset();
  // Answers that differ by a multiple of 2^32 may as well come from the solution's overflow.
  if (bits && seems_sound && solution_overflows(input, result, *bits)) return std::nullopt;
  if (bits && (record.has_overflowed || !looks_like_a_sentinel(expected, actual))) {
    std::string fault = tr("{} seems to overflow: its {} is the solution's {} modulo 2^{}",
                           reference().title(), expected, actual, *bits);
    if (bits == 32 && !expected.starts_with('-') &&
        may_wrap_on_purpose(reference().program().source)) {
      result.warnings.push_back(
          {FindingKind::reference, tr("{}, unless the problem asks for that", fault)});
      return std::nullopt;
    }
    // The solution's own overflow explains that as well, which a greater answer will show.
    if (!is_sign_alone)
      record.wrapping_magnitude = std::min(record.wrapping_magnitude.load(), magnitude);
    return fault;
  }
  // What is made of a wrapped value need not show it, so near such an input no answer is trusted.
  if (magnitude * wrapping_margin >= record.wrapping_magnitude &&
      magnitude > light_test.magnitude) {
    return tr("{} overflows on other inputs with numbers this large", reference().title());
  }
  if (!programs_.is_sanitized(Role::reference) && looks_like_a_wrapped_sign(expected, actual)) {
    result.warnings.push_back(
        {FindingKind::reference, tr("{} was not checked for overflow, and its {} may come from one",
                                    reference().title(), expected)});
  }
  return std::nullopt;
}

std::optional<std::string> ReferenceInspector::contradiction(std::string_view input, Result& result,
                                                             const Cancel& cancel) {
  const std::optional<Contradiction> found = programs_.reference_record().contradiction(
      [&](std::vector<Case> tests) { return find_contradiction(std::move(tests), cancel); });
  if (!found) return std::nullopt;
  std::string message = tr("{} fails the given test {} ({})", reference().title(),
                           printable_line(found->test.file->name), found->detail);
  // A brute force may be right on small inputs alone.
  const Weight weight = weigh(found->test.input);
  if (light_test.at_least(weight) || weigh(input).at_least(weight)) return message;
  result.warnings.push_back({FindingKind::reference, std::move(message)});
  return std::nullopt;
}

std::optional<Contradiction> ReferenceInspector::find_contradiction(std::vector<Case> tests,
                                                                    const Cancel& cancel) {
  const execute::Timer timer(programs_.machine());
  for (Case& test : tests) {
    if (timer.seconds() > given_tests_seconds) break;
    try {
      Answer answer = jury_.reference().answer(test.input, Effort::routine, cancel);
      const auto fault_in_answer = [&] {
        return answer.text ? jury_.fault_in({test.input, *answer.text, test.expected},
                                            Certainty::certain, cancel)
                           : std::nullopt;
      };
      if (!fault_in_answer()) continue;
      answer = jury_.reference().confirm(test.input, std::move(answer), cancel);
      if (auto fault = fault_in_answer()) return Contradiction{std::move(test), std::move(*fault)};
    } catch (const TaskError&) {
      continue;  // a test that it cannot run says nothing of the answers that it does give
    }
  }
  return std::nullopt;
}

}  // namespace upsolve::judge
