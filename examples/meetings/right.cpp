#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

int main() {
  std::size_t count = 0;
  if (std::scanf("%zu", &count) != 1) return 1;
  std::vector<std::pair<int, int>> meetings(count);
  for (auto& [end, start] : meetings) {
    if (std::scanf("%d %d", &start, &end) != 2) return 1;
  }
  std::sort(meetings.begin(), meetings.end());
  int free_from = 0;
  int held = 0;
  for (const auto& [end, start] : meetings) {
    if (start < free_from) continue;
    free_from = end;
    ++held;
  }
  std::printf("%d\n", held);
}
