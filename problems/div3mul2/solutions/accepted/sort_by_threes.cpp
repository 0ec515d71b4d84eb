// No step adds a factor of 3, so sort by the power of 3, greatest first, and then by value.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

int main() {
  std::size_t n;
  if (std::scanf("%zu", &n) != 1) return 1;
  std::vector<std::pair<int, long long>> numbers(n);
  for (auto& [minus_threes, value] : numbers) {
    if (std::scanf("%lld", &value) != 1) return 1;
    for (long long rest = value; rest % 3 == 0; rest /= 3) --minus_threes;
  }
  std::sort(numbers.begin(), numbers.end());
  for (std::size_t i = 0; i < n; ++i) {
    std::printf("%lld%c", numbers[i].second, i + 1 < n ? ' ' : '\n');
  }
}
