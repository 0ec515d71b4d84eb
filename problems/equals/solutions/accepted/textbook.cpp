// Label the connected components, and count the i whose p[i] lies in the component of i.
#include <cstdio>
#include <vector>

int main() {
  unsigned n, m;
  if (std::scanf("%u %u", &n, &m) != 2) return 1;
  std::vector<unsigned> p(n + 1);
  for (unsigned i = 1; i <= n; ++i) {
    if (std::scanf("%u", &p[i]) != 1) return 1;
  }
  std::vector<std::vector<unsigned>> neighbours(n + 1);
  for (unsigned i = 0; i < m; ++i) {
    unsigned x, y;
    if (std::scanf("%u %u", &x, &y) != 2) return 1;
    neighbours[x].push_back(y);
    neighbours[y].push_back(x);
  }
  std::vector<unsigned> component(n + 1);
  std::vector<unsigned> stack;
  for (unsigned start = 1; start <= n; ++start) {
    if (component[start] != 0) continue;
    component[start] = start;
    stack.push_back(start);
    while (!stack.empty()) {
      const unsigned position = stack.back();
      stack.pop_back();
      for (const unsigned next : neighbours[position]) {
        if (component[next] != 0) continue;
        component[next] = start;
        stack.push_back(next);
      }
    }
  }
  unsigned count = 0;
  for (unsigned i = 1; i <= n; ++i) {
    if (component[i] == component[p[i]]) ++count;
  }
  std::printf("%u\n", count);
}
