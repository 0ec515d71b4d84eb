# upsolve: verdict=TLE cause=growth
from heapq import heappop, heappush

n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]


def without_road(s, t):
    dist = [10 ** 18] * n
    dist[s] = 0
    heap = [(0, s)]
    while heap:
        d, v = heappop(heap)
        if d > dist[v]:
            continue
        for to in range(n):
            if (v != s or to != t) and d + a[v][to] < dist[to]:
                dist[to] = d + a[v][to]
                heappush(heap, (dist[to], to))
    return dist[t]


total = 0
for i in range(n):
    for j in range(i):
        other = without_road(i, j)
        if other < a[i][j]:
            print(-1)
            exit()
        if other > a[i][j]:
            total += a[i][j]
print(total)
