"""A checker in testlib's protocol: `check.py INPUT OUTPUT ANSWER` exits 0 if right, 1 if wrong."""
import sys
from pathlib import Path

given, output, answer = (Path(name).read_bytes().split() for name in sys.argv[1:4])
count, target, *values = map(int, given)

if output == [b"-1"]:
    sys.exit(0 if answer == output else "there is such a pair")
if len(output) != 2 or not all(word.isdigit() and len(word) < 10 for word in output):
    sys.exit("expected two positions, or -1")
first, second = map(int, output)
if first == second or not (1 <= first <= count and 1 <= second <= count):
    sys.exit(f"{first} and {second} are not two different positions")
if values[first - 1] + values[second - 1] != target:
    sys.exit(f"the elements at {first} and {second} do not add up to {target}")
