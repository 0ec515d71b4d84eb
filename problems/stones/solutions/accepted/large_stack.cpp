// Keeps a table of 125 MB on the stack, which judges allow and a default shell does not.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int side = 5600;

bool search(int (*seen)[side], int first, int second, int third) {
  const int low = std::min({first, second, third});
  const int high = std::max({first, second, third});
  const int middle = first + second + third - low - high;
  if (low == high) return true;
  if (seen[low][high] != 0) return false;
  seen[low][high] = 1;
  return search(seen, 2 * low, middle, high - low) ||
         (low < middle && search(seen, 2 * low, middle - low, high)) ||
         (middle < high && search(seen, low, 2 * middle, high - middle));
}

}  // namespace

int main() {
  int first = 0;
  int second = 0;
  int third = 0;
  if (std::scanf("%d %d %d", &first, &second, &third) != 3) return 1;
  const int sum = first + second + third;
  int seen[side][side];
  for (int low = 0; low <= sum / 3; ++low) std::fill_n(seen[low], sum, 0);
  std::puts(sum % 3 == 0 && search(seen, first, second, third) ? "1" : "0");
}
