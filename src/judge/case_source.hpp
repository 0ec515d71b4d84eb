#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/case.hpp"
#include "judge/jury.hpp"
#include "judge/options.hpp"
#include "judge/report.hpp"
#include "judge/store.hpp"
#include "testset/testset.hpp"

namespace upsolve::judge {

/// A numbered series of cases. next() and observe() are safe on any thread; the other members are
/// called between batches. Members throw TaskError and Cancelled.
class CaseSource {
 public:
  virtual ~CaseSource() = default;

  /// Looks itself over before its first case. Being cancelled only ends that early.
  virtual void prepare(Jury& /*jury*/, const Cancel& /*cancel*/) {}

  /// Makes the first `count` cases ready, and says how many of those exist.
  virtual std::uint64_t reserve(std::uint64_t count, const Cancel& /*cancel*/) { return count; }

  /// Case `number`. Nothing where no valid input could be made; refusal() then says why.
  [[nodiscard]] virtual std::optional<Case> next(std::uint64_t number, Jury& jury,
                                                 const Cancel& cancel) = 0;

  /// Hears how the solution did on that case.
  virtual void observe(std::uint64_t /*number*/, const Case& /*test*/, const Result& /*result*/) {}

  /// Adds what it has learnt from the results.
  virtual void describe(Report& /*report*/) const {}

  /// The program that makes its cases, or that case, if it is the user's.
  [[nodiscard]] virtual std::optional<std::string> describe_making(
      std::optional<std::uint64_t> /*number*/) const {
    return std::nullopt;
  }

  /// What its first `count` cases cover without a gap.
  [[nodiscard]] virtual std::string covered(std::uint64_t /*count*/) const { return ""; }

  /// Whether its first `count` cases are all the inputs that the problem has.
  [[nodiscard]] virtual bool is_whole(std::uint64_t /*count*/) const { return false; }

  /// The inputs that it has made ready, if it keeps a list.
  [[nodiscard]] virtual std::span<const std::string> listed() const { return {}; }

  /// How often its cases have shown something new, if it learns from them.
  [[nodiscard]] virtual std::optional<std::uint64_t> finds() const { return std::nullopt; }

  /// The first reason that was given to refuse().
  [[nodiscard]] std::string refusal() const;

 protected:
  std::nullopt_t refuse(std::string reason);

  /// Whether the validator takes the input. Its first refusal is kept.
  [[nodiscard]] bool is_admitted(Jury& jury, const std::string& input, const Cancel& cancel);

  /// Says what a generated case is worth, which depends on its length.
  [[nodiscard]] static Case weighed(Case test);

  /// The generator's input for the request, weighed. Where there is none, that is a refusal.
  [[nodiscard]] std::optional<Case> draw(const problem::Problem& problem,
                                         const generate::Request& request, const Cancel& cancel);

  /// The weighed case of an edited input, if there is one.
  [[nodiscard]] static std::optional<Case> edited(std::optional<problem::ParsedInput> input);

 private:
  mutable std::mutex refusal_mutex_;
  std::string refusal_;
};

class CaseCosts;
class Guide;
struct StagePlan;

/// What sources of cases are made from.
struct SourceContext {
  Programs& programs;
  const Task& task;
  const Options& options;
  const std::vector<testset::TestFile>& tests;
  const Store& store;
  const Guide* guide = nullptr;      ///< null where the search is blind
  const CaseCosts* costs = nullptr;  ///< the search sets it
};

// One file each. They return null where the task has no such cases.
std::unique_ptr<CaseSource> tests_source(const SourceContext& context, Stage stage);
std::unique_ptr<CaseSource> saved_source(const SourceContext& context, Stage stage);
std::unique_ptr<CaseSource> tiny_source(const SourceContext& context, Stage stage);
std::unique_ptr<CaseSource> generator_source(const SourceContext& context, Stage stage);
std::unique_ptr<CaseSource> random_source(const SourceContext& context, Stage stage);
std::unique_ptr<CaseSource> learned_source(const SourceContext& context, Stage stage);
std::unique_ptr<CaseSource> climbed_source(const SourceContext& context, Stage stage);
std::unique_ptr<CaseSource> grown_source(const SourceContext& context, Stage stage);
/// What takes the place of that stage's source where the options have a seat.
std::unique_ptr<CaseSource> class_source(const SourceContext& context, const StagePlan& plan);

/// As testset::list_tests, for the task's own. Jury::read() reads them.
[[nodiscard]] std::vector<testset::TestFile> list_given(const Task& task,
                                                        const std::string& solution,
                                                        const std::string& saved = "");

/// The request for case `number` of a random stage. Requires small, large or max.
[[nodiscard]] generate::Request request_for(const problem::Problem& problem, Stage stage,
                                            std::uint64_t seed, std::uint64_t number);

/// Each shard of a guided stage goes its own way.
[[nodiscard]] std::uint64_t guided_seed(const Options& options, Stage stage);

/// The argument of the user's generator for case `number`. It fits in an `int`.
[[nodiscard]] std::uint64_t generator_seed(std::uint64_t seed, std::uint64_t number);

}  // namespace upsolve::judge
