// Depth-first search over edges +D and -D. Its own stack keeps a long line from overflowing.
#include <cstdio>
#include <utility>
#include <vector>

int main() {
  unsigned n, m;
  if (std::scanf("%u %u", &n, &m) != 2) return 1;
  std::vector<std::vector<std::pair<unsigned, int>>> edges(n + 1);
  for (unsigned i = 0; i < m; ++i) {
    unsigned left, right;
    int distance;
    if (std::scanf("%u %u %d", &left, &right, &distance) != 3) return 1;
    edges[left].emplace_back(right, distance);
    edges[right].emplace_back(left, -distance);
  }
  std::vector<long long> position(n + 1);
  std::vector<bool> placed(n + 1);
  std::vector<unsigned> stack;
  for (unsigned start = 1; start <= n; ++start) {
    if (placed[start]) continue;
    placed[start] = true;
    stack.push_back(start);
    while (!stack.empty()) {
      const unsigned person = stack.back();
      stack.pop_back();
      for (const auto& [next, distance] : edges[person]) {
        if (!placed[next]) {
          placed[next] = true;
          position[next] = position[person] + distance;
          stack.push_back(next);
        } else if (position[next] != position[person] + distance) {
          std::puts("No");
          return 0;
        }
      }
    }
  }
  std::puts("Yes");
}
