// Sort. a is the greatest value, and b is the other value that is nearest to a / 2.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main() {
  std::size_t n;
  if (std::scanf("%zu", &n) != 1) return 1;
  std::vector<int> values(n);
  for (int& value : values) {
    if (std::scanf("%d", &value) != 1) return 1;
  }
  std::sort(values.begin(), values.end());
  const int a = values.back();
  values.pop_back();
  int b = values.front();
  for (const int value : values) {
    if (std::abs(2 * value - a) < std::abs(2 * b - a)) b = value;
  }
  std::printf("%d %d\n", a, b);
}
