// Grow the chain in both directions from any number, looking each neighbour up in a set.
#include <cstdio>
#include <deque>
#include <set>

int main() {
  int n;
  if (std::scanf("%d", &n) != 1) return 1;
  std::set<long long> unused;
  for (int i = 0; i < n; ++i) {
    long long value;
    if (std::scanf("%lld", &value) != 1) return 1;
    unused.insert(value);
  }
  std::deque<long long> chain = {*unused.begin()};
  unused.erase(unused.begin());
  while (true) {
    const long long first = chain.front();
    const long long last = chain.back();
    if (last % 3 == 0 && unused.erase(last / 3) == 1) {
      chain.push_back(last / 3);
    } else if (unused.erase(last * 2) == 1) {
      chain.push_back(last * 2);
    } else if (first % 2 == 0 && unused.erase(first / 2) == 1) {
      chain.push_front(first / 2);
    } else if (unused.erase(first * 3) == 1) {
      chain.push_front(first * 3);
    } else {
      break;
    }
  }
  for (std::size_t i = 0; i < chain.size(); ++i) {
    std::printf("%lld%c", chain[i], i + 1 < chain.size() ? ' ' : '\n');
  }
}
