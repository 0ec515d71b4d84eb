#include "problem/hooks.hpp"

#include <algorithm>
#include <cstdlib>

namespace upsolve::roads {
namespace {

constexpr std::int32_t longest_road = 1'000'000'000;

/// A symmetric table with a zero diagonal.
class Distances {
 public:
  explicit Distances(std::string_view input) {
    const std::vector<std::int64_t> numbers = problem::numbers_of(input);
    cities = static_cast<std::size_t>(numbers[0]);
    cells_.assign(numbers.begin() + 1, numbers.end());
  }

  std::size_t cities = 0;

  [[nodiscard]] std::int32_t at(std::size_t from, std::size_t to) const {
    return cells_[from * cities + to];
  }

  void set(std::size_t from, std::size_t to, std::int64_t length) {
    cells_[from * cities + to] = cells_[to * cities + from] =
        static_cast<std::int32_t>(std::clamp<std::int64_t>(length, 1, longest_road));
  }

  /// Sets each pair to `length(from, to)`, with from < to.
  template <typename Length>
  void fill(const Length& length) {
    for (std::size_t to = 1; to < cities; ++to) {
      for (std::size_t from = 0; from < to; ++from) set(from, to, length(from, to));
    }
  }

  /// The shortest way between two cities through a third.
  [[nodiscard]] std::int64_t detour(std::size_t from, std::size_t to) const {
    std::int64_t shortest = std::int64_t{4} * longest_road;
    for (std::size_t via = 0; via < cities; ++via) {
      if (via != from && via != to)
        shortest = std::min<std::int64_t>(shortest, at(from, via) + at(via, to));
    }
    return shortest;
  }

  /// Makes it the table of shortest distances over its entries.
  void close() {
    for (std::size_t via = 0; via < cities; ++via) {
      for (std::size_t from = 0; from < cities; ++from) {
        const std::int32_t start = at(from, via);
        std::int32_t* row = &cells_[from * cities];
        for (std::size_t to = 0; to < cities; ++to)
          row[to] = std::min(row[to], start + at(via, to));
      }
    }
  }

  [[nodiscard]] std::string text() const {
    std::vector<std::int64_t> numbers = {static_cast<std::int64_t>(cities)};
    numbers.insert(numbers.end(), cells_.begin(), cells_.end());
    return problem::lines_of(numbers, 1, cities);
  }

 private:
  std::vector<std::int32_t> cells_;
};

constexpr std::string_view network_names[] = {"dense-network", "sparse-network",  "line-network",
                                              "closed-table",  "lattice-network", "tree-network"};

std::string_view network_name(std::uint64_t variant) {
  return variant % 2 == 1 ? network_names[variant / 2 % 6] : variant % 8 == 0 ? "" : "one-shortcut";
}

void lay_network(Distances& table, std::string_view kind, std::int64_t longest, Random& random) {
  const auto cities = static_cast<std::int64_t>(table.cities);
  if (kind == "dense-network") {
    // No two roads together are as short as one, so all are needed.
    table.fill([&](std::size_t, std::size_t) { return random.between(longest / 2 + 1, longest); });
  } else if (kind == "line-network" || kind == "lattice-network") {
    std::vector<std::int64_t> order(table.cities);
    for (std::size_t city = 0; city < order.size(); ++city)
      order[city] = static_cast<std::int64_t>(city);
    if (random.one_in(2)) random.shuffle(order);
    const std::int64_t side = kind == "line-network" ? cities : random.between(2, 2 + cities / 12);
    const std::int64_t step = std::max<std::int64_t>(1, longest / cities);
    table.fill([&](std::size_t from, std::size_t to) {
      return step * (std::abs(order[from] / side - order[to] / side) +
                     std::abs(order[from] % side - order[to] % side));
    });
  } else {
    const bool all = kind == "closed-table";
    const std::int64_t road = all || longest < longest_road ? longest : longest / cities;
    std::size_t parent = 0;
    table.fill([&](std::size_t from, std::size_t to) {
      if (from == 0) parent = random.below(to);
      const bool built = all || from == parent ||
                         (kind == "sparse-network" && random.one_in(table.cities / 2 + 1));
      return built ? random.between(1, road) : longest_road;
    });
    table.close();
  }
}

/// A true distance table with as many cities as the draft, in which one entry may then be too long.
std::string make_distances(const generate::Request& request, Random& random,
                           const problem::Drafts& drafts) {
  std::string draft = drafts();
  if (network_name(request.variant).empty()) return draft;
  Distances table(draft);
  if (table.cities < 3 && request.size == generate::Size::small) table = Distances(drafts());
  const bool broken = request.variant % 2 == 0;
  constexpr std::int64_t lengths[] = {2, 3, 4, 5, 9, 100, longest_road, longest_road};
  std::int64_t longest =
      lengths[random.below(request.size == generate::Size::tiny ? 5 : std::size(lengths))];
  if (request.size == generate::Size::max && request.variant < 12) longest = longest_road;
  if (broken) longest = std::min<std::int64_t>(longest, longest_road / 3);
  lay_network(table, broken ? network_names[random.below(6)] : network_name(request.variant),
              longest, random);
  if (broken && table.cities >= 3) {
    // The last pair is the one that a solution looks at latest.
    const std::size_t to = random.one_in(3) ? table.cities - 1 : 1 + random.below(table.cities - 1);
    const std::size_t from = random.one_in(3) ? to - 1 : random.below(to);
    const std::size_t via = random.below(table.cities);
    const std::int64_t shortest = table.detour(from, to);
    // As long as some other detour, it looks like a road that is merely not needed.
    const std::int64_t other = table.at(from, via) + table.at(via, to);
    table.set(from, to, other > shortest && random.one_in(2) ? other : shortest + 1);
  }
  return table.text();
}

/// Shortens the roads, and keeps which entries equal a detour and which are too long.
void simplify_distances(const std::string& input, const problem::Offer& offer) {
  if (input.size() > 4000) return;
  const Distances table(input);
  std::vector<std::int64_t> lengths;
  for (std::size_t to = 1; to < table.cities; ++to) {
    for (std::size_t from = 0; from < to; ++from) lengths.push_back(table.at(from, to));
  }
  if (lengths.empty()) return;
  const std::int64_t longest = std::ranges::max(lengths);
  for (std::int64_t scale = 1; scale < longest; scale += 1 + scale / 4 * (scale / 9)) {
    Distances smaller = table;
    smaller.fill([&](std::size_t from, std::size_t to) {
      const bool needed = table.at(from, to) < table.detour(from, to);
      return needed ? (table.at(from, to) * scale + longest - 1) / longest : longest_road;
    });
    smaller.close();
    const Distances closed = smaller;
    smaller.fill([&](std::size_t from, std::size_t to) -> std::int64_t {
      if (table.at(from, to) <= table.detour(from, to)) return closed.at(from, to);
      for (std::size_t via = 0; via < table.cities; ++via) {
        if (via != from && via != to &&
            table.at(from, via) + table.at(via, to) == table.at(from, to)) {
          return closed.at(from, via) + closed.at(via, to);
        }
      }
      return closed.at(from, to) + 1;
    });
    if (offer(smaller.text())) return;
  }
}

}  // namespace

problem::Hooks hooks() {
  return {.generate = make_distances, .variant_name = network_name, .simplify = simplify_distances};
}

}  // namespace upsolve::roads
