#include <math.h>
#include <stdio.h>

int main(void) {
  double x = 0;
  double y = 0;
  if (scanf("%*d %lf %lf", &x, &y) != 2) return 1;
  double length = 0;
  double next_x = 0;
  double next_y = 0;
  while (scanf("%lf %lf", &next_x, &next_y) == 2) {
    length += hypot(next_x - x, next_y - y);
    x = next_x;
    y = next_y;
  }
  printf("%.7f\n", length);
  return 0;
}
