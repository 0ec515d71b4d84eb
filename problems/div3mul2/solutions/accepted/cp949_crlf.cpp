// Saved as CP949 with CRLF. Prints a space after each number, and no final line end.
#include <cstdio>
#include <set>

int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1) return 1;
  std::set<long long> values;
  long long value = 0;
  while (count-- > 0 && std::scanf("%lld", &value) == 1) values.insert(value);

  // 맨 앞의 수가 나올 때까지 거꾸로 간다.
  while (true) {
    if (values.count(value * 3) != 0) {
      value *= 3;
    } else if (value % 2 == 0 && values.count(value / 2) != 0) {
      value /= 2;
    } else {
      break;
    }
  }
  // 두 배가 없으면 다음 수는 3으로 나눈 값이다.
  for (std::size_t left = values.size(); left > 0; --left) {
    std::printf("%lld ", value);
    value = values.count(value * 2) != 0 ? value * 2 : value / 3;
  }
}
