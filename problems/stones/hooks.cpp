#include "problem/hooks.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace upsolve::stones {
namespace {

using Triple = std::vector<std::int64_t>;

std::int64_t common_factor(const Triple& piles) {
  return std::gcd(piles[0], std::gcd(piles[1], piles[2]));
}

bool can_level(const Triple& piles) {
  const std::int64_t sum = piles[0] + piles[1] + piles[2];
  if (sum % 3 != 0) return false;
  const std::int64_t reduced = sum / common_factor(piles);
  return reduced % 3 == 0 && std::has_single_bit(static_cast<std::uint64_t>(reduced / 3));
}

std::string_view piles_name(std::uint64_t variant) {
  return variant % 2 == 1 ? "solvable" : variant % 4 == 2 ? "divisible-unsolvable" : "";
}

/// Keeps the draft's largest pile, and redraws the others until the answer is the wanted one.
std::string make_piles(const generate::Request& request, Random& random,
                       const problem::Drafts& drafts) {
  std::string draft = drafts();
  if (piles_name(request.variant).empty()) return draft;
  const bool solvable = request.variant % 2 == 1;
  Triple piles = problem::numbers_of(draft);
  const std::int64_t largest = std::ranges::max(piles);
  for (std::int64_t draw = 0; draw < 40 * largest; ++draw) {
    piles[0] = largest;
    piles[1] = random.between(1, largest);
    piles[2] = random.between(1, largest);
    if ((largest + piles[1] + piles[2]) % 3 != 0 || can_level(piles) != solvable) continue;
    random.shuffle(piles);
    return problem::lines_of(piles, 3, 3);
  }
  return draft;
}

/// Lowering one pile almost always turns a 1 into a 0, so go through other solvable piles: the
/// smallest ones, and then those that a move or two lead to, without their common factor.
void simplify_piles(const std::string& input, const problem::Offer& offer) {
  const Triple piles = problem::numbers_of(input);
  if (!can_level(piles)) return;
  for (const std::int64_t sum : {3, 6, 9, 12, 18, 24}) {
    for (std::int64_t first = 1; first < sum; ++first) {
      for (std::int64_t second = 1; first + second < sum; ++second) {
        const Triple other = {first, second, sum - first - second};
        if (can_level(other) && offer(problem::lines_of(other, 3, 3))) return;
      }
    }
  }
  std::vector<Triple> reached = {piles};
  for (std::size_t next = 0; next < reached.size() && next < 13; ++next) {
    Triple state = reached[next];
    const std::int64_t factor = common_factor(state);
    for (std::int64_t& pile : state) pile /= factor;
    if (offer(problem::lines_of(state, 3, 3))) return;
    for (std::size_t pair = 0; pair < 9; ++pair) {
      if (state[pair / 3] >= state[pair % 3]) continue;
      Triple& moved = reached.emplace_back(state);
      moved[pair % 3] -= state[pair / 3];
      moved[pair / 3] *= 2;
    }
  }
}

}  // namespace

problem::Hooks hooks() {
  return {.generate = make_piles, .variant_name = piles_name, .simplify = simplify_piles};
}

}  // namespace upsolve::stones
