# upsolve: verdict=WA fails-on="2 0 / 0 0"
n, k = map(int, input().split())
seen = {}
for i, x in enumerate(map(int, input().split()), 1):
    seen[x] = i
    if k - x in seen:
        print(seen[k - x], i)
        exit()
print(-1)
