import sys

count = int(input())
neighbours: list[list[int]] = [[] for _ in range(count + 1)]
for line in sys.stdin:
    first, second = map(int, line.split())
    neighbours[first].append(second)
    neighbours[second].append(first)


def farthest(start: int) -> tuple[int, int]:
    """A vertex as far from `start` as any, and its distance."""
    distance = [-1] * (count + 1)
    distance[start] = 0
    queue = [start]
    for vertex in queue:
        for neighbour in neighbours[vertex]:
            if distance[neighbour] < 0:
                distance[neighbour] = distance[vertex] + 1
                queue.append(neighbour)
    return queue[-1], distance[queue[-1]]


print(farthest(farthest(1)[0])[1])
