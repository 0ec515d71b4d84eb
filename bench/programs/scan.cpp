// Reads every token of standard input with scanf, as numbers or as words, and checks nothing.
#include <cstdio>
#include <cstring>

int main(int count, char** arguments) {
  long long checksum = 0;
  if (count > 1 && std::strcmp(arguments[1], "words") == 0) {
    static char word[1000001];
    while (std::scanf("%1000000s", word) == 1) checksum += word[0];
  } else {
    for (long long number = 0; std::scanf("%lld", &number) == 1;) checksum ^= number;
  }
  std::printf("%lld\n", checksum);
}
