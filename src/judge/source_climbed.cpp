// Inputs of a modest size: each shape once, and then edits of those that cost the solution the most
// steps, or have the greatest answers.
#include <algorithm>

#include "base/random.hpp"
#include "judge/case_costs.hpp"
#include "judge/case_source.hpp"
#include "judge/guide.hpp"
#include "learn/enlarge.hpp"
#include "learn/mutator.hpp"

namespace upsolve::judge {
namespace {

/// Long enough for n^2 to stand out from n log n, and short enough for thousands of traced runs.
constexpr std::int64_t modest_length = 128;
/// It is halved, down to this, while a case would take long, and many times what a small one does.
constexpr std::int64_t least_modest_length = 16;
constexpr double most_modest_seconds = 0.01;
constexpr double most_modest_ratio = 4;
/// So many shapes are drawn before any is edited, and then one case in a few.
constexpr std::uint64_t first_shapes = 64;
constexpr std::uint64_t cases_per_new_shape = 3;

class ClimbedSource : public CaseSource {
 public:
  ClimbedSource(const problem::Problem& problem, const Guide& guide, const CaseCosts& costs,
                std::uint64_t seed)
      : problem_(problem),
        corpus_(guide.summits()),
        mutator_(problem, guide.constants()),
        costs_(costs),
        seed_(seed) {}

  void prepare(Jury& /*jury*/, const Cancel& cancel) override {
    while (const std::optional<Case> first = draw_modest({seed_}, cancel)) {
      length_ = first->request->cap.value_or(length_);
      if (length_ <= least_modest_length || !is_slow(*first->values)) return;
      length_ /= 2;
    }
  }

  std::optional<Case> next(std::uint64_t number, Jury& jury, const Cancel& cancel) override {
    Random random(derive_seed(seed_, number));
    const learn::Champion* parent = corpus_.pick(random);
    std::optional<Case> test;
    if (parent == nullptr || number < first_shapes || random.one_in(cases_per_new_shape)) {
      test = draw_modest({random.next(), number}, cancel);
    } else {
      const format::Input& donor = *corpus_.pick(random)->specimen->values;
      test = edited(mutator_.mutate({*parent->specimen->values, donor, 0, true}, random));
      if (test) test->request = parent->specimen->request;
    }
    if (test && jury.is_slow_on(test->input)) test->effort = Effort::none;
    return test && jury.admits(test->input, cancel) ? test : std::nullopt;
  }

  [[nodiscard]] std::optional<std::uint64_t> finds() const override { return corpus_.finds(); }

 private:
  [[nodiscard]] bool is_slow(const format::Input& input) const {
    return costs_.likely_seconds(input) >
           std::max(most_modest_seconds, most_modest_ratio * costs_.typical_seconds());
  }

  /// Halves the lengths until the input is short. Without lengths, it is the problem's maximum.
  std::optional<Case> draw_modest(generate::Request request, const Cancel& cancel) {
    request.size = generate::Size::max;
    request.fit = true;
    for (std::int64_t length = length_; length > 0; length /= 2) {
      if (learn::has_lengths(problem_)) request.cap = length;
      std::optional<Case> test = draw(problem_, request, cancel);
      if (!test || !test->measured) return test;
      if (!request.cap) break;
    }
    return std::nullopt;
  }

  const problem::Problem& problem_;
  const learn::Corpus& corpus_;
  learn::Mutator mutator_;
  const CaseCosts& costs_;
  std::uint64_t seed_;
  std::int64_t length_ = modest_length;
};

}  // namespace

std::unique_ptr<CaseSource> climbed_source(const SourceContext& context, Stage stage) {
  if (!context.task.problem || context.guide == nullptr) return nullptr;
  return std::make_unique<ClimbedSource>(*context.task.problem, *context.guide, *context.costs,
                                         guided_seed(context.options, stage));
}

}  // namespace upsolve::judge
