// Scan the grid. The column is a letter, and the row counts from 1.
#include <cstdio>
#include <cstring>

int main() {
  int height, width;
  if (std::scanf("%d %d", &height, &width) != 2) return 1;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      char word[6];
      if (std::scanf("%5s", word) != 1) return 1;
      if (std::strcmp(word, "snuke") == 0) std::printf("%c%d\n", 'A' + column, row + 1);
    }
  }
}
