// For each b > k, every whole period gives b - k values of a, and the last part may give more.
#include <algorithm>
#include <cstdio>

int main() {
  long long n, k;
  if (std::scanf("%lld %lld", &n, &k) != 2) return 1;
  long long count = 0;
  for (long long b = k + 1; b <= n; ++b) {
    count += n / b * (b - k) + std::max(0LL, n % b - k + 1);
  }
  if (k == 0) count -= n;  // The periods start at a = 0, which is not in the range.
  std::printf("%lld\n", count);
}
