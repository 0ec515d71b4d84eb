count = int(input())
edges = [tuple(map(int, input().split())) for _ in range(count - 1)]
longest = 0
for start in range(1, count + 1):
    reached, steps = {start}, 0
    while len(reached) < count:
        reached |= {end for edge in edges if reached.intersection(edge) for end in edge}
        steps += 1
    longest = max(longest, steps)
print(longest)
