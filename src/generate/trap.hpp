#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace upsolve::generate {

class Canvas;
struct Plan;
struct Theme;

/// A look that chance all but never draws, and that defeats one common way of solving. It sets the
/// theme, or rewrites values of the finished input, or both.
struct Trap {
  /// The earlier, the likelier it is to catch a solution of a problem that it fits.
  enum class Rank { structure, counting, hashing, magnitude, sorting, remote };
  /// Whether it brings out wrong answers, or else only costs time, which takes a large input.
  enum class Shows { at_any_size, when_large };

  std::string_view name;  ///< of `[a-z-]`
  Rank rank = Rank::structure;
  Shows shows = Shows::when_large;
  std::function<void(Canvas&)> lay;     ///< may be empty
  std::function<void(Theme&)> prepare;  ///< may be empty
};

using Traps = std::vector<Trap>;

/// Those that the description has room for, by rank.
[[nodiscard]] Traps find_traps(const Plan& plan);

// Each adds those of one family.
void add_query_traps(const Plan& plan, Traps& traps);
void add_graph_traps(const Plan& plan, Traps& traps);
void add_interval_traps(const Plan& plan, Traps& traps);
void add_point_traps(const Plan& plan, Traps& traps);
void add_word_traps(const Plan& plan, Traps& traps);
void add_token_traps(const Plan& plan, Traps& traps);
void add_value_traps(const Plan& plan, Traps& traps);
void add_scalar_traps(const Plan& plan, Traps& traps);

}  // namespace upsolve::generate
