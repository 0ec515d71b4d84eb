from itertools import combinations

count = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(count)]
print(max(
    size for size in range(1, count + 1) for chosen in combinations(meetings, size)
    if not any(a[0] < b[1] and b[0] < a[1] for a, b in combinations(chosen, 2))))
