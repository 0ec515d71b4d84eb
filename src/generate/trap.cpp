#include "generate/trap.hpp"

#include <algorithm>

namespace upsolve::generate {

Traps find_traps(const Plan& plan) {
  Traps traps;
  for (const auto add : {add_query_traps, add_graph_traps, add_interval_traps, add_word_traps,
                         add_token_traps, add_value_traps, add_point_traps, add_scalar_traps}) {
    add(plan, traps);
  }
  std::ranges::stable_sort(traps, {}, &Trap::rank);
  return traps;
}

}  // namespace upsolve::generate
