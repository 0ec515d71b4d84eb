#include "learn/corpus.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace upsolve::learn {
namespace {

/// In bits: about a tenth better. Smaller steps are kept too, but can go on for ever.
constexpr double clear_gain = 0.125;
constexpr int key_bits = 56;
/// That of an event which one input has had.
constexpr std::uint64_t greatest_rarity = std::uint64_t{1} << 32;

std::uint64_t full_key(const Trait& trait) {
  return static_cast<std::uint64_t>(trait.kind) << key_bits | trait.key;
}

/// The newest quarter gets half of the picks, since less has been tried around it.
const Champion& pick_recent(const std::vector<Champion>& all, Random& random) {
  const std::uint64_t reach = 1 + random.below(all.size());
  return all[all.size() - 1 - random.below(random.one_in(4) ? all.size() : reach)];
}

}  // namespace

bool Corpus::offer(const Traits& traits, std::uint64_t number, const Specimen& specimen) {
  const std::pair birth(generation_, number);
  std::shared_ptr<const Specimen> kept;
  bool is_new = false;
  const std::lock_guard lock(mutex_);
  for (const Trait& trait : traits) {
    Champion& best = best_[full_key(trait)];
    const bool is_first = !best.specimen;
    ++best.offers;
    is_new = is_new || (trait.is_event() && (is_first || best.birth.first == generation_));
    if (!is_first && std::tie(trait.score, best.birth) <= std::tie(best.trait.score, birth))
      continue;
    if (is_first || trait.score > best.trait.score + clear_gain) ++finds_;
    if (!kept) kept = std::make_shared<const Specimen>(specimen);
    best = {trait, kept, birth, best.offers};
  }
  return is_new;
}

void Corpus::start_generation() {
  ++generation_;
  parents_.clear();
  for (const auto& [key, champion] : best_) {
    if (!champion.specimen->is_slow) parents_.push_back(champion);
  }
  std::ranges::sort(parents_, {},
                    [](const Champion& one) { return std::pair(one.birth, full_key(one.trait)); });
  near_misses_.clear();
  std::ranges::copy_if(parents_, std::back_inserter(near_misses_),
                       [](const Champion& one) { return one.trait.gap != 0; });
  weigh_rarities();
  parents_.erase(std::ranges::unique(parents_, {}, &Champion::birth).begin(), parents_.end());
}

/// Requires that each input's champions stand together. It is as rare as its rarest event.
void Corpus::weigh_rarities() {
  rarity_sums_.clear();
  for (std::size_t at = 0; at < parents_.size(); ++at) {
    const Champion& champion = parents_[at];
    if (at == 0 || champion.birth != parents_[at - 1].birth) rarity_sums_.push_back(0);
    if (!champion.trait.is_event()) continue;
    rarity_sums_.back() = std::max(rarity_sums_.back(), greatest_rarity / champion.offers);
  }
  std::partial_sum(rarity_sums_.begin(), rarity_sums_.end(), rarity_sums_.begin());
}

const Champion* Corpus::pick(Random& random) const {
  if (parents_.empty()) return nullptr;
  if (!near_misses_.empty() && random.one_in(3)) return &pick_recent(near_misses_, random);
  if (rarity_sums_.back() == 0 || random.one_in(3)) return &pick_recent(parents_, random);
  const auto sum = std::ranges::upper_bound(rarity_sums_, random.below(rarity_sums_.back()));
  return &parents_[static_cast<std::size_t>(sum - rarity_sums_.begin())];
}

std::vector<Champion> Corpus::champions_of(Trait::Kind kind) const {
  std::vector<Champion> found;
  for (const auto& [key, champion] : best_) {
    if (champion.trait.kind == kind) found.push_back(champion);
  }
  std::ranges::sort(found, {},
                    [](const Champion& one) { return std::pair(-one.trait.score, one.trait.key); });
  return found;
}

}  // namespace upsolve::learn
