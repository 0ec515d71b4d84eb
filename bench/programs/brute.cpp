// The greatest sum of a run of one or more neighbours, by trying every run.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::size_t length = 0;
  std::cin >> length;
  std::vector<long long> values(length);
  for (long long& value : values) std::cin >> value;
  long long best = values[0];
  for (std::size_t start = 0; start < length; ++start) {
    long long sum = 0;
    for (std::size_t end = start; end < length; ++end) best = std::max(best, sum += values[end]);
  }
  std::cout << best << '\n';
}
