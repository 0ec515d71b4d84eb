count, queries = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(queries):
    kind, first, second = map(int, input().split())
    if kind == 1:
        values[first - 1] = second
    else:
        print(sum(values[first - 1:second]))
