for _ in range(int(input())):
    count = int(input())
    values = list(map(int, input().split()))
    print(max(sum(values[start:end]) for end in range(1, count + 1) for start in range(end)))
