# upsolve: verdict=WA cause=condition fails-on="1 0"
n, k = map(int, input().split())
ans = 0
for b in range(k + 1, n + 1):
    ans += n // b * (b - k)
    ans += max(0, n % b - k + 1)
print(ans)
