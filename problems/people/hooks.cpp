#include "problem/hooks.hpp"

#include <algorithm>
#include <set>

#include "format/components.hpp"

namespace upsolve::people {
namespace {

constexpr std::int64_t greatest_distance = 10'000;

std::size_t slot(std::int64_t person) { return static_cast<std::size_t>(person); }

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
    format::Components linked(slot(people) + 1);
    std::vector<std::size_t> closing;
    for (std::size_t at = 0; at < claims.size(); ++at) {
      if (!linked.join(slot(claims[at].right), slot(claims[at].left))) {
        closing.push_back(at);
      }
    }
    return closing;
  }

  void measure(const std::vector<std::int64_t>& positions) {
    for (Claim& claim : claims) {
      claim.distance = positions[slot(claim.right)] - positions[slot(claim.left)];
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

/// Positions that meet the claims of a spanning forest.
std::vector<std::int64_t> implied_positions(const Line& line) {
  std::vector<std::vector<Claim>> links(slot(line.people) + 1);
  for (const Claim& claim : line.claims) {
    links[slot(claim.left)].push_back(claim);
    links[slot(claim.right)].push_back({claim.right, claim.left, -claim.distance});
  }
  std::vector<std::int64_t> positions(links.size());
  std::vector<bool> placed(links.size());
  for (std::size_t start = 1; start < links.size(); ++start) {
    std::vector<std::size_t> reached(placed[start] ? 0 : 1, start);
    placed[start] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const Claim& claim : links[reached[next]]) {
        if (placed[slot(claim.right)]) continue;
        placed[slot(claim.right)] = true;
        positions[slot(claim.right)] = positions[slot(claim.left)] + claim.distance;
        reached.push_back(slot(claim.right));
      }
    }
  }
  return positions;
}

std::int64_t error_of(const Claim& claim, const std::vector<std::int64_t>& positions) {
  return claim.distance - (positions[slot(claim.right)] - positions[slot(claim.left)]);
}

/// Moves the claims of people first..last to someone who is linked to them. The distances follow,
/// so the sum round every cycle stays.
Line without(const Line& line, const std::vector<std::int64_t>& positions, std::int64_t first,
             std::int64_t last) {
  const auto goes = [&](std::size_t person) {
    return slot(first) <= person && person <= slot(last);
  };
  format::Components heirs(positions.size());
  for (const Claim& claim : line.claims) {
    std::size_t from = heirs.root(slot(claim.left));
    std::size_t to = heirs.root(slot(claim.right));
    if (!goes(from)) std::swap(from, to);
    if (goes(from)) heirs.join(from, to);
  }
  const auto renamed = [&](std::size_t person) {
    return static_cast<std::int64_t>(person) - (person > slot(last) ? last - first + 1 : 0);
  };
  Line result = line;
  result.people -= last - first + 1;
  result.claims.clear();
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (const Claim& claim : line.claims) {
    const std::size_t left = heirs.root(slot(claim.left));
    const std::size_t right = heirs.root(slot(claim.right));
    if (left == right || !pairs.insert(std::minmax(left, right)).second) continue;
    result.claims.push_back({renamed(left), renamed(right),
                             positions[right] - positions[left] + error_of(claim, positions)});
  }
  return result;
}

void simplify_line(const std::string& input, const problem::Offer& offer) {
  const Line line(input);
  const std::vector<std::int64_t> positions = implied_positions(line);
  for (std::int64_t size = line.people / 2; size > 0 && line.people / size < 32; size /= 2) {
    for (std::int64_t last = line.people; last >= size; last -= size) {
      if (offer(without(line, positions, last - size + 1, last).text())) return;
    }
  }
  // Close up the gaps between people, and keep which claims are off.
  std::vector<std::int64_t> points = positions;
  std::ranges::sort(points);
  points.erase(std::unique(points.begin(), points.end()), points.end());
  for (const std::int64_t crowd : {1'000'000, 1000, 30, 4, 2, 1}) {
    std::vector<std::int64_t> ranks = positions;
    for (std::int64_t& rank : ranks)
      rank = (std::ranges::lower_bound(points, rank) - points.begin()) / crowd;
    Line closer = line;
    closer.measure(ranks);
    for (std::size_t at = 0; at < line.claims.size(); ++at) {
      closer.claims[at].distance +=
          std::clamp<std::int64_t>(error_of(line.claims[at], positions), -1, 1);
    }
    if (offer(closer.text())) return;
  }
}

}  // namespace

problem::Hooks hooks() {
  return {.generate = make_line, .variant_name = line_name, .simplify = simplify_line};
}

}  // namespace upsolve::people
