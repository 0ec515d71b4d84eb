"""The greatest sum of a run of one or more neighbours, by trying every run."""
length = int(input())
values = list(map(int, input().split()))
print(max(sum(values[start:end + 1]) for start in range(length) for end in range(start, length)))
