# upsolve: verdict=RE cause=stack-depth
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
p = [0] + list(map(int, input().split()))
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    x, y = map(int, input().split())
    adj[x].append(y)
    adj[y].append(x)
group = [0] * (n + 1)


def paint(v, color):
    group[v] = color
    for to in adj[v]:
        if not group[to]:
            paint(to, color)


for v in range(1, n + 1):
    if not group[v]:
        paint(v, v)
print(sum(group[i] == group[p[i]] for i in range(1, n + 1)))
