// The triple loop. A shorter way through a third city means -1; an equal one saves the road.
#include <cstdio>
#include <vector>

int main() {
  std::size_t n;
  if (std::scanf("%zu", &n) != 1) return 1;
  std::vector<std::vector<int>> distance(n, std::vector<int>(n));
  for (std::vector<int>& row : distance) {
    for (int& entry : row) {
      if (std::scanf("%d", &entry) != 1) return 1;
    }
  }
  long long total = 0;
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = i + 1; j < n; ++j) {
      bool needed = true;
      for (std::size_t k = 0; k < n; ++k) {
        if (k == i || k == j) continue;
        const int detour = distance[i][k] + distance[k][j];
        if (detour < distance[i][j]) {
          std::puts("-1");
          return 0;
        }
        if (detour == distance[i][j]) needed = false;
      }
      if (needed) total += distance[i][j];
    }
  }
  std::printf("%lld\n", total);
}
