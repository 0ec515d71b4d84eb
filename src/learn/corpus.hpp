#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "learn/traits.hpp"
#include "problem/problem.hpp"

namespace upsolve::learn {

/// An input that is kept.
struct Specimen {
  problem::Values values;
  std::optional<generate::Request> request;  ///< that made it, or its first ancestor
  bool is_edited = false;
  bool is_slow = false;  ///< its traced run was cut, so edits of it would show nothing
};

/// The best input for one trait.
struct Champion {
  Trait trait;
  std::shared_ptr<const Specimen> specimen;
  std::pair<std::uint64_t, std::uint64_t> birth;  ///< its generation, and its number in that
  std::uint64_t offers = 0;                       ///< how many inputs had the trait
};

/// Keeps the best input for each trait, so its size does not grow with the cases. Offers count from
/// the next generation on, and their order within one makes no difference. offer() and the const
/// members are safe on any thread.
class Corpus {
 public:
  /// Numbers differ within a generation. True if it did an event that no earlier generation did.
  bool offer(const Traits& traits, std::uint64_t number, const Specimen& specimen);

  void start_generation();

  /// How often a trait was new, or became clearly better.
  [[nodiscard]] std::uint64_t finds() const { return finds_; }

  /// An input to edit: one that did what few others do, a recent one, or one that just missed a
  /// comparison. Null if there is none.
  [[nodiscard]] const Champion* pick(Random& random) const;

  /// Best first.
  [[nodiscard]] std::vector<Champion> champions_of(Trait::Kind kind) const;

 private:
  void weigh_rarities();

  std::mutex mutex_;
  std::unordered_map<std::uint64_t, Champion> best_;
  std::uint64_t generation_ = 0;
  std::uint64_t finds_ = 0;
  // As the generation began, oldest first.
  std::vector<Champion> parents_;  ///< each input once
  std::vector<Champion> near_misses_;
  std::vector<std::uint64_t> rarity_sums_;  ///< of the parents up to each
};

}  // namespace upsolve::learn
