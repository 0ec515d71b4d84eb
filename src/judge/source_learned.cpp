// Edits of the small inputs that did something new.
#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "judge/case_source.hpp"
#include "judge/guide.hpp"
#include "learn/mutator.hpp"

namespace upsolve::judge {
namespace {

/// One case in this many is drawn blind, and traced: it may start a path that no edit would. Half
/// of those are edited once, so that the sources' constants meet every shape.
constexpr std::uint64_t cases_per_fresh_start = 4;
/// Longer ones are left to the grown stage.
constexpr std::int64_t longest_fresh_length = 100;

class LearnedSource : public CaseSource {
 public:
  LearnedSource(const problem::Problem& problem, const Guide& guide, std::uint64_t seed)
      : problem_(problem),
        corpus_(guide.novelties()),
        mutator_(problem, guide.constants()),
        seed_(seed) {
    std::ranges::copy_if(guide.constants().numbers, std::back_inserter(named_lengths_),
                         [](std::int64_t number) { return number <= longest_fresh_length; });
  }

  std::optional<Case> next(std::uint64_t number, Jury& jury, const Cancel& cancel) override {
    Random random(derive_seed(seed_, number));
    const learn::Champion* parent = corpus_.pick(random);
    std::optional<Case> test;
    if (parent == nullptr || random.one_in(cases_per_fresh_start)) {
      test = draw(problem_, fresh_start(number, random), cancel);
      if (test && !test->measured && random.one_in(2))
        test = edited(mutator_.mutate({*test->values, *test->values}, random));
    } else {
      const format::Input& donor = *corpus_.pick(random)->specimen->values;
      test = edited(mutator_.mutate({*parent->specimen->values, donor, parent->trait.gap}, random));
    }
    // A later generation could not make a long one again for the checked build.
    if (!test || test->measured || jury.is_slow_on(test->input)) return std::nullopt;
    return jury.admits(test->input, cancel) ? test : std::nullopt;
  }

  [[nodiscard]] std::optional<std::uint64_t> finds() const override { return corpus_.finds(); }

 private:
  /// Every other one has a length that a source names, which an edit could not always reach.
  generate::Request fresh_start(std::uint64_t number, Random& random) const {
    if (named_lengths_.empty() || random.one_in(2))
      return request_for(problem_, Stage::small, seed_, number);
    const std::int64_t named = learn::pick_any(named_lengths_, random);
    return {seed_, number, generate::Size::max, random.one_in(2) ? named : named + 1, true};
  }

  const problem::Problem& problem_;
  const learn::Corpus& corpus_;
  learn::Mutator mutator_;
  std::uint64_t seed_;
  std::vector<std::int64_t> named_lengths_;
};

}  // namespace

std::unique_ptr<CaseSource> learned_source(const SourceContext& context, Stage stage) {
  if (!context.task.problem || context.guide == nullptr) return nullptr;
  return std::make_unique<LearnedSource>(*context.task.problem, *context.guide,
                                         guided_seed(context.options, stage));
}

}  // namespace upsolve::judge
