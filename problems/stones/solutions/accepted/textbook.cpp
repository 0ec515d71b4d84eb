// Breadth-first search over sorted triples. The sum is fixed, so two piles name a state.
#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>

using Piles = std::array<int, 3>;

static bool seen[501][751];

static bool can_be_equal(Piles start) {
  std::queue<Piles> queue;
  const auto visit = [&](Piles piles) {
    std::sort(piles.begin(), piles.end());
    if (seen[piles[0]][piles[1]]) return;
    seen[piles[0]][piles[1]] = true;
    queue.push(piles);
  };
  visit(start);
  for (; !queue.empty(); queue.pop()) {
    const auto [a, b, c] = queue.front();
    if (a == c) return true;
    if (a < b) visit({2 * a, b - a, c});
    if (b < c) visit({a, 2 * b, c - b});
    visit({2 * a, b, c - a});
  }
  return false;
}

int main() {
  int a, b, c;
  if (std::scanf("%d %d %d", &a, &b, &c) != 3) return 1;
  std::puts((a + b + c) % 3 == 0 && can_be_equal({a, b, c}) ? "1" : "0");
}
