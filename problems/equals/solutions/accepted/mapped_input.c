// Maps standard input into memory, which works only where it is a regular file.
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>

static const char* cursor;
static const char* end;
static int parent[100001];
static int value[100001];

static int read_number(void) {
  int number = 0;
  while (cursor < end && *cursor < '0') ++cursor;
  while (cursor < end && *cursor >= '0') number = number * 10 + (*cursor++ - '0');
  return number;
}

static int find(int item) {
  while (parent[item] != item) {
    parent[item] = parent[parent[item]];
    item = parent[item];
  }
  return item;
}

int main(void) {
  struct stat status;
  if (fstat(0, &status) != 0) return 1;
  cursor = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
  if (cursor == MAP_FAILED) return 1;
  end = cursor + status.st_size;

  const int count = read_number();
  const int pairs = read_number();
  for (int item = 1; item <= count; ++item) {
    value[item] = read_number();
    parent[item] = item;
  }
  for (int pair = 0; pair < pairs; ++pair) {
    const int first = find(read_number());
    const int second = find(read_number());
    parent[first] = second;
  }
  int fixed = 0;
  for (int item = 1; item <= count; ++item) fixed += find(item) == find(value[item]);
  printf("%d\n", fixed);
  return 0;
}
