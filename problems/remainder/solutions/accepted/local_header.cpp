// Includes a private header under LOCAL, and reads its input in static initialisers.
#include <bits/stdc++.h>

#ifdef LOCAL
#include "my/debug.hpp"
#else
#define DEBUG(value)
#endif

namespace {

long long read_number() {
  long long number = 0;
  std::cin >> number;
  return number;
}

const long long limit = read_number();
const long long least = read_number();
long long total = 0;

}  // namespace

int main() {
  for (long long divisor = least + 1; divisor <= limit; ++divisor) {
    total += (limit + 1) / divisor * (divisor - least);
    total += std::max(0LL, (limit + 1) % divisor - least);
    DEBUG(total);
  }
  std::cout << (least == 0 ? total - limit : total) << " \n";
}
