// Prints an input of "n:1..8; a[n]:-100..100" for the seed that is its argument.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int count, char** arguments) {
  std::mt19937_64 random(count > 1 ? std::strtoul(arguments[1], nullptr, 10)
                                   : std::random_device()());
  const int length = static_cast<int>(random() % 8) + 1;
  std::printf("%d\n", length);
  for (int left = length; left > 0; --left) {
    std::printf("%d%c", static_cast<int>(random() % 201) - 100, left > 1 ? ' ' : '\n');
  }
}
