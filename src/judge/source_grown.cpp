// The best small and modest inputs at full size, and lengths that the programs' sources name.
#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "judge/case_source.hpp"
#include "judge/guide.hpp"
#include "learn/enlarge.hpp"

namespace upsolve::judge {
namespace {

using learn::Enlarging;
using Births = std::set<std::pair<std::uint64_t, std::uint64_t>>;

/// Shorter lengths come about by themselves.
constexpr std::int64_t least_named_length = 40;
/// Each recipe is kept, for the checked build. No budget has time for more.
constexpr std::size_t most_recipes = 4096;

/// How to make one case, at any later time.
struct GrowingRecipe {
  generate::Request request;
  problem::Values pattern;  ///< null for the request's own input
  Enlarging way = Enlarging::stretched;
};

/// The champions of one kind, which take turns with the others: slow programs get few cases.
struct Lane {
  const learn::Corpus& corpus;
  learn::Trait::Kind kind;
  std::deque<GrowingRecipe> waiting;
  Births& grown;  ///< of its corpus
};

class GrownSource : public CaseSource {
 public:
  GrownSource(const problem::Problem& problem, const Guide& guide, std::uint64_t seed)
      : problem_(problem),
        seed_(seed),
        lanes_{{{guide.summits(), learn::Trait::Kind::answer_size, {}, grown_summits_},
                {guide.summits(), learn::Trait::Kind::work, {}, grown_summits_},
                {guide.novelties(), learn::Trait::Kind::answer_size, {}, grown_novelties_}}} {
    for (const std::int64_t named : guide.constants().numbers) {
      if (named < least_named_length || named >= size_bound(problem)) continue;
      named_lengths_.insert(named_lengths_.begin(), {named - 1, named, named + 1});
    }
  }

  std::uint64_t reserve(std::uint64_t count, const Cancel& /*cancel*/) override {
    while (recipes_.size() < std::min(count, most_recipes)) {
      const std::size_t before = recipes_.size();
      for (Lane& lane : lanes_) add_next_of(lane);
      add_named_length();
      if (recipes_.size() == before) break;
    }
    return std::min<std::uint64_t>(count, recipes_.size());
  }

  std::optional<Case> next(std::uint64_t number, Jury& jury, const Cancel& cancel) override {
    const GrowingRecipe& recipe = recipes_[number];
    std::optional<Case> test = draw(problem_, recipe.request, cancel);
    if (test && recipe.pattern) {
      Random random(derive_seed(seed_, number));
      test = edited(enlarge(problem_, *recipe.pattern, *test->values, recipe.way, random));
      if (test) test->request = recipe.request;
    }
    if (test && jury.is_slow_on(test->input)) test->effort = Effort::none;
    return test && jury.admits(test->input, cancel) ? test : std::nullopt;
  }

 private:
  /// The next way to grow the lane's best champion that was not grown yet.
  void add_next_of(Lane& lane) {
    for (const learn::Champion& champion : lane.corpus.champions_of(lane.kind)) {
      if (lane.waiting.empty() && lane.grown.insert(champion.birth).second)
        lane.waiting = recipes_for(*champion.specimen);
    }
    if (lane.waiting.empty()) return;
    recipes_.push_back(lane.waiting.front());
    lane.waiting.pop_front();
  }

  std::deque<GrowingRecipe> recipes_for(const learn::Specimen& specimen) {
    const std::int64_t bound = size_bound(problem_);
    generate::Request request =
        specimen.request.value_or(generate::Request{seed_, 0, generate::Size::max, 1, true});
    if (*std::exchange(request.cap, {}) >= bound) return {};
    std::deque<GrowingRecipe> recipes;
    if (specimen.is_edited || !specimen.request) {
      // Whole copies keep the pattern's sums, remainders and symmetries.
      const std::int64_t size = input_size(problem_, *specimen.values).value;
      generate::Request whole = request;
      whole.cap = bound - bound % std::clamp<std::int64_t>(size, 1, bound);
      recipes = {{whole, specimen.values, Enlarging::stretched},
                 {whole, specimen.values, Enlarging::tiled},
                 {request, specimen.values, Enlarging::repeated}};
      // A small input is too short for anything in it to repeat.
      if (specimen.request) recipes.push_front({request, specimen.values, Enlarging::pumped});
    }
    if (specimen.request && drawn_seeds_.insert(request.seed).second) recipes.push_back({request});
    return recipes;
  }

  void add_named_length() {
    if (named_lengths_.empty()) return;
    const std::uint64_t seed = derive_seed(seed_, recipes_.size());
    recipes_.push_back({{seed, 0, generate::Size::max, named_lengths_.back(), true}});
    named_lengths_.pop_back();
  }

  const problem::Problem& problem_;
  std::uint64_t seed_;
  Births grown_summits_;
  Births grown_novelties_;
  std::array<Lane, 3> lanes_;
  std::vector<std::int64_t> named_lengths_;  ///< the next is last
  std::vector<GrowingRecipe> recipes_;
  std::set<std::uint64_t> drawn_seeds_;
};

}  // namespace

std::unique_ptr<CaseSource> grown_source(const SourceContext& context, Stage stage) {
  const std::optional<problem::Problem>& problem = context.task.problem;
  if (!problem || context.guide == nullptr || !learn::has_lengths(*problem)) return nullptr;
  return std::make_unique<GrownSource>(*problem, *context.guide,
                                       guided_seed(context.options, stage));
}

}  // namespace upsolve::judge
