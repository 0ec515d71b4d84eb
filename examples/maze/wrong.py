# upsolve: verdict=WA fails-on="2 2 / G. / S."
from collections import deque

h, w = map(int, input().split())
grid = [input() for _ in range(h)]
dy = [0, 0, 1, 1]
dx = [1, -1, 0, 0]
sy, sx = divmod(''.join(grid).index('S'), w)
gy, gx = divmod(''.join(grid).index('G'), w)
dist = [[-1] * w for _ in range(h)]
dist[sy][sx] = 0
q = deque([(sy, sx)])
while q:
    y, x = q.popleft()
    for d in range(4):
        ny, nx = y + dy[d], x + dx[d]
        if 0 <= ny < h and 0 <= nx < w and grid[ny][nx] != '#' and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            q.append((ny, nx))
print(dist[gy][gx])
