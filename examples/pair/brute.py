from itertools import combinations

count, target = map(int, input().split())
values = list(map(int, input().split()))
for first, second in combinations(range(count), 2):
    if values[first] + values[second] == target:
        print(first + 1, second + 1)
        break
else:
    print(-1)
