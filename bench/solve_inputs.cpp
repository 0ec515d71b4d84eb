// solve_inputs KIND N: prints a seeded random input on which no solver can stop early.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <map>
#include <numeric>
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/random.hpp"

namespace {

using Numbers = std::vector<std::uint64_t>;

upsolve::Random random_numbers(1);

void print_line(const Numbers& numbers) {
  std::string line;
  for (const std::uint64_t number : numbers) line += std::to_string(number) + ' ';
  line.back() = '\n';
  std::fwrite(line.data(), 1, line.size(), stdout);
}

/// Calls `take` with `count` different pairs of 0..n-1, none of them a loop.
void for_random_pairs(std::size_t n, std::size_t count,
                      const std::function<void(std::size_t, std::size_t)>& take) {
  std::unordered_set<std::uint64_t> seen(2 * count);
  while (seen.size() < count) {
    const std::size_t x = random_numbers.below(n);
    const std::size_t y = random_numbers.below(n);
    if (x != y && seen.insert(std::min(x, y) * n + std::max(x, y)).second) take(x, y);
  }
}

void people(std::size_t n) {
  Numbers positions(n);
  for (std::uint64_t& position : positions) position = random_numbers.below(10'001);
  print_line({n, 2 * n});
  for_random_pairs(n, 2 * n, [&](std::size_t left, std::size_t right) {
    if (positions[left] > positions[right]) std::swap(left, right);
    print_line({left + 1, right + 1, positions[right] - positions[left]});
  });
}

void equals(std::size_t n) {
  Numbers permutation(n);
  std::iota(permutation.begin(), permutation.end(), 1);
  random_numbers.shuffle(permutation);
  print_line({n, n});
  print_line(permutation);
  for_random_pairs(n, n, [](std::size_t x, std::size_t y) { print_line({x + 1, y + 1}); });
}

void binomial(std::size_t n) {
  std::vector<bool> seen(1'000'000'001);
  Numbers values;
  while (values.size() < n) {
    const std::uint64_t value = random_numbers.below(seen.size());
    if (!seen[value]) values.push_back(value);
    seen[value] = true;
  }
  print_line({n});
  print_line(values);
}

/// Points of a square, with distances rounded up: every road, or very nearly, is needed.
void dense_roads(std::size_t n) {
  std::vector<std::pair<double, double>> points(n);
  for (auto& [x, y] : points) {
    x = static_cast<double>(random_numbers.below(700'000'000));
    y = static_cast<double>(random_numbers.below(700'000'000));
  }
  print_line({n});
  for (const auto& [x, y] : points) {
    Numbers row;
    for (const auto& [other_x, other_y] : points) {
      row.push_back(static_cast<std::uint64_t>(std::ceil(std::hypot(x - other_x, y - other_y))));
    }
    print_line(row);
  }
}

/// The shortest distances of a random tree with 2n more roads.
void sparse_roads(std::size_t n) {
  using Way = std::pair<std::uint64_t, std::size_t>;
  std::vector<std::vector<Way>> roads(n);
  const auto connect = [&](std::size_t x, std::size_t y) {
    const std::uint64_t length = 1 + random_numbers.below(50'000'000);
    roads[x].emplace_back(length, y);
    roads[y].emplace_back(length, x);
  };
  for (std::size_t city = 1; city < n; ++city) connect(city, random_numbers.below(city));
  for_random_pairs(n, 2 * n, connect);
  print_line({n});
  for (std::size_t start = 0; start < n; ++start) {
    Numbers row(n, UINT64_MAX);
    std::priority_queue<Way, std::vector<Way>, std::greater<>> ways;
    ways.emplace(0, start);
    while (!ways.empty()) {
      const auto [distance, city] = ways.top();
      ways.pop();
      if (row[city] != UINT64_MAX) continue;
      row[city] = distance;
      for (const auto& [length, next] : roads[city]) {
        if (row[next] == UINT64_MAX) ways.emplace(distance + length, next);
      }
    }
    print_line(row);
  }
}

}  // namespace

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): a failure may abort
  const std::map<std::string, void (*)(std::size_t)> kinds = {{"people", people},
                                                              {"equals", equals},
                                                              {"binomial", binomial},
                                                              {"roads-dense", dense_roads},
                                                              {"roads-sparse", sparse_roads}};
  if (count != 3) return 2;
  kinds.at(words[1])(std::stoul(words[2]));
}
