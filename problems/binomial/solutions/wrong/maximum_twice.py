# upsolve: verdict=WA fails-on="2 / 0 1"
n = int(input())
a = sorted(map(int, input().split()), reverse=True)
print(a[0], min(a, key=lambda x: abs(2 * x - a[0])))
