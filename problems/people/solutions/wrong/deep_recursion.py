# upsolve: verdict=RE cause=stack-depth
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    l, r, d = map(int, input().split())
    adj[l].append((r, d))
    adj[r].append((l, -d))
x = [None] * (n + 1)


def dfs(v, at):
    if x[v] is not None:
        return x[v] == at
    x[v] = at
    for to, d in adj[v]:
        if not dfs(to, at + d):
            return False
    return True


ok = all(x[v] is not None or dfs(v, 0) for v in range(1, n + 1))
print('Yes' if ok else 'No')
