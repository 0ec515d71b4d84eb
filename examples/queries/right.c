#include <stdio.h>

static int count;
static long long tree[100001];

static long long prefix_sum(int end) {
  long long sum = 0;
  for (; end > 0; end -= end & -end) sum += tree[end];
  return sum;
}

static void assign(int position, long long value) {
  const long long change = value - (prefix_sum(position) - prefix_sum(position - 1));
  for (; position <= count; position += position & -position) tree[position] += change;
}

int main(void) {
  int queries = 0;
  if (scanf("%d %d", &count, &queries) != 2) return 1;
  for (int position = 1; position <= count; ++position) {
    int value = 0;
    if (scanf("%d", &value) != 1) return 1;
    assign(position, value);
  }
  int kind = 0;
  int first = 0;
  int second = 0;
  while (scanf("%d %d %d", &kind, &first, &second) == 3) {
    if (kind == 1) {
      assign(first, second);
    } else {
      printf("%lld\n", prefix_sum(second) - prefix_sum(first - 1));
    }
  }
  return 0;
}
