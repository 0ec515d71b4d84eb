# upsolve: verdict=WA fails-on="3 7 14"
a, b, c = sorted(map(int, input().split()))
seen = set()
while a != c and (a, b, c) not in seen:
    seen.add((a, b, c))
    a, b, c = sorted((a + a, b, c - a))
print(1 if a == c else 0)
