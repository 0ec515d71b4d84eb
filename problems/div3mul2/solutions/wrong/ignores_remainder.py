# upsolve: verdict=WA fails-on="3 / 8 2 4"
n = int(input())
b = list(map(int, input().split()))


def dfs(path):
    if len(path) == n:
        print(*path)
        exit()
    for nxt in (path[-1] // 3, path[-1] * 2):
        if nxt in b and nxt not in path:
            dfs(path + [nxt])


for x in b:
    dfs([x])
