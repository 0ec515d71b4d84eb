// The greatest sum of a run of one or more neighbours, in one pass.
#include <bits/stdc++.h>

int main() {
  int length = 0;
  std::cin >> length;
  long long best = LLONG_MIN;
  long long ending_here = 0;
  for (long long value = 0; length-- > 0 && std::cin >> value;) {
    ending_here = std::max(ending_here + value, value);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
