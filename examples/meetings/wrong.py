# upsolve: verdict=WA fails-on="2 / 1 1 / 0 1"
n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
meetings.sort(key=lambda m: m[1])
now = ans = 0
for s, e in meetings:
    if s >= now:
        now = e
        ans += 1
print(ans)
