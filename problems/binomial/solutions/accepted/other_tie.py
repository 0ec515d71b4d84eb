# Where b and a - b tie, prints the larger. It opens /dev/stdin by name.
with open("/dev/stdin") as source:
    source.readline()
    largest, *others = sorted(map(int, source.readline().split()), reverse=True)
print(largest, min(others, key=lambda value: abs(2 * value - largest)))
