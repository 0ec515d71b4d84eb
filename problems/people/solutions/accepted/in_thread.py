# Does all its work in a thread, which the main thread never waits for.
import sys
import threading


def main() -> None:
    people, count = map(int, sys.stdin.readline().split())
    parent = list(range(people + 1))
    offset = [0] * (people + 1)
    size = [1] * (people + 1)

    def find(person: int) -> int:
        above = parent[person]
        if above != person:
            parent[person] = find(above)
            offset[person] += offset[above]
        return parent[person]

    for _ in range(count):
        left, right, distance = map(int, sys.stdin.readline().split())
        left_root, right_root = find(left), find(right)
        gap = offset[left] + distance - offset[right]
        if size[left_root] < size[right_root]:
            left_root, right_root, gap = right_root, left_root, -gap
        if left_root != right_root:
            size[left_root] += size[right_root]
            parent[right_root], offset[right_root] = left_root, gap
        elif gap != 0:
            print("No")
            return
    print("Yes")


threading.stack_size(16 << 20)
threading.Thread(target=main).start()
