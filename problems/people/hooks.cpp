#include "problem/hooks.hpp"

#include <algorithm>
#include <set>

#include "format/components.hpp"

namespace upsolve::people {
namespace {

constexpr std::int64_t greatest_distance = 10'000;

struct Claim {
  std::int64_t left;
  std::int64_t right;
  std::int64_t distance;
};

struct Line {
  std::int64_t people = 0;
  std::vector<Claim> claims;

  explicit Line(std::string_view input) {
    const std::vector<std::int64_t> numbers = problem::numbers_of(input);
    people = numbers[0];
    for (std::size_t at = 2; at < numbers.size(); at += 3) {
      claims.push_back({numbers[at], numbers[at + 1], numbers[at + 2]});
    }
  }

  /// A negative distance is written with its people the other way round.
  [[nodiscard]] std::string text() const {
    std::vector<std::int64_t> numbers = {people, static_cast<std::int64_t>(claims.size())};
    for (Claim claim : claims) {
      if (claim.distance < 0) claim = {claim.right, claim.left, -claim.distance};
      numbers.insert(numbers.end(), {claim.left, claim.right, claim.distance});
    }
    return problem::lines_of(numbers, 2, 3);
  }

  /// The claims whose people are linked by earlier ones.
  [[nodiscard]] std::vector<std::size_t> closing_claims() const {
    format::Components linked(static_cast<std::size_t>(people) + 1);
    std::vector<std::size_t> closing;
    for (std::size_t at = 0; at < claims.size(); ++at) {
      if (!linked.join(static_cast<std::size_t>(claims[at].right),
                       static_cast<std::size_t>(claims[at].left))) {
        closing.push_back(at);
      }
    }
    return closing;
  }

  void measure(const std::vector<std::int64_t>& positions) {
    for (Claim& claim : claims) {
      claim.distance = positions[static_cast<std::size_t>(claim.right)] -
                       positions[static_cast<std::size_t>(claim.left)];
    }
  }
};

std::string_view line_name(std::uint64_t variant) {
  return variant % 2 == 1 ? "consistent" : variant % 8 == 0 ? "" : "one-wrong";
}

/// Evenly spaced and as far apart as the claims allow, where those link near numbers; or at random.
std::vector<std::int64_t> place_people(const Line& line, generate::Size size, Random& random) {
  std::int64_t reach = 1;
  for (const Claim& claim : line.claims)
    reach = std::max(reach, std::abs(claim.right - claim.left));
  const bool large = size >= generate::Size::large;
  constexpr std::int64_t spans[] = {1, 2, 3, 5, 9, 30, greatest_distance, greatest_distance};
  const std::int64_t span =
      spans[random.below(size == generate::Size::tiny ? 5 : std::size(spans))];
  const bool even = large ? reach <= 10 : reach <= span && random.one_in(4);
  std::int64_t step = (large ? greatest_distance : span) / reach;
  if (!line.claims.empty() && line.claims[0].left > line.claims[0].right) step = -step;
  std::vector<std::int64_t> positions;
  for (std::int64_t person = 0; person <= line.people; ++person) {
    positions.push_back(even ? person * step : random.between(0, span));
  }
  return positions;
}

/// Keeps the draft's pairs, and measures their distances on a real line. Then one may be made
/// wrong.
std::string make_line(const generate::Request& request, Random& random,
                      const problem::Drafts& drafts) {
  if (line_name(request.variant).empty()) return drafts();
  Line line(drafts());
  std::vector<std::size_t> closing = line.closing_claims();
  const bool wants_cycle = request.size <= generate::Size::small && request.variant % 8 != 7;
  for (int draw = 0; wants_cycle && closing.empty() && draw < 4; ++draw) {
    line = Line(drafts());
    closing = line.closing_claims();
  }
  line.measure(place_people(line, request.size, random));
  if (request.variant % 2 == 0 && !closing.empty()) {
    Claim& claim =
        line.claims[random.one_in(2) ? closing.back() : closing[random.below(closing.size())]];
    if (claim.distance != 0 && random.one_in(3)) {
      claim.distance = -claim.distance;
    } else {
      const bool nearer = std::abs(claim.distance) == greatest_distance || random.one_in(2);
      claim.distance += nearer == (claim.distance > 0) ? -1 : 1;
    }
  }
  return line.text();
}

/// Moves one end of a claim onto the other, which keeps the sum round every cycle.
Line merged(const Line& line, const Claim& along) {
  Line result = line;
  result.claims.clear();
  --result.people;
  std::set<std::pair<std::int64_t, std::int64_t>> pairs;
  for (Claim claim : line.claims) {
    if (claim.left == along.right)
      claim = {along.left, claim.right, claim.distance + along.distance};
    if (claim.right == along.right)
      claim = {claim.left, along.left, claim.distance - along.distance};
    claim.left -= claim.left > along.right ? 1 : 0;
    claim.right -= claim.right > along.right ? 1 : 0;
    if (claim.left != claim.right && pairs.insert(std::minmax(claim.left, claim.right)).second) {
      result.claims.push_back(claim);
    }
  }
  return result;
}

/// Positions that meet the claims of a spanning forest.
std::vector<std::int64_t> implied_positions(const Line& line) {
  std::vector<std::int64_t> positions(static_cast<std::size_t>(line.people) + 1);
  format::Components linked(positions.size());
  for (const Claim& claim : line.claims) {
    const auto left = static_cast<std::size_t>(claim.left);
    const auto right = static_cast<std::size_t>(claim.right);
    if (linked.root(left) == linked.root(right)) continue;
    const std::int64_t shift = positions[left] + claim.distance - positions[right];
    for (std::size_t person = 0; person < positions.size(); ++person) {
      if (linked.root(person) == linked.root(right)) positions[person] += shift;
    }
    linked.join(right, left);
  }
  return positions;
}

void simplify_line(const std::string& input, const problem::Offer& offer) {
  if (input.size() > 2000) return;
  const Line line(input);
  if (line.people > 200) return;
  for (const Claim& claim : line.claims) {
    if (offer(merged(line, claim).text())) return;
    if (offer(merged(line, {claim.right, claim.left, -claim.distance}).text())) return;
  }
  // Close up the gaps between people, and keep by how much each claim is off, at most 1.
  const std::vector<std::int64_t> positions = implied_positions(line);
  const std::set<std::int64_t> points(positions.begin() + 1, positions.end());
  Line exact = line;
  exact.measure(positions);
  for (const std::int64_t gap : {0, 1, 2}) {
    std::vector<std::int64_t> ranks = positions;
    for (std::int64_t& rank : ranks)
      rank = gap * std::distance(points.begin(), points.lower_bound(rank));
    Line closer = line;
    closer.measure(ranks);
    for (std::size_t at = 0; at < line.claims.size(); ++at) {
      closer.claims[at].distance +=
          std::clamp<std::int64_t>(line.claims[at].distance - exact.claims[at].distance, -1, 1);
    }
    if (offer(closer.text())) return;
  }
}

}  // namespace

problem::Hooks hooks() {
  return {.generate = make_line, .variant_name = line_name, .simplify = simplify_line};
}

}  // namespace upsolve::people
