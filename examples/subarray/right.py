from itertools import accumulate

for _ in range(int(input())):
    input()
    values = map(int, input().split())
    print(max(accumulate(values, lambda ending, value: max(ending, 0) + value)))
