# upsolve: verdict=TLE cause=growth
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
p = [0] + list(map(int, input().split()))
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    x, y = map(int, input().split())
    adj[x].append(y)
    adj[y].append(x)

ans = 0
for i in range(1, n + 1):
    seen = [False] * (n + 1)
    seen[i] = True
    queue = [i]
    for v in queue:
        for to in adj[v]:
            if not seen[to]:
                seen[to] = True
                queue.append(to)
    ans += seen[p[i]]
print(ans)
