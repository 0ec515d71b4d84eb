height, width = map(int, input().split())
cells = {(y, x): cell for y in range(height) for x, cell in enumerate(input()) if cell != "#"}
reached = {place for place, cell in cells.items() if cell == "S"}
for steps in range(len(cells)):
    if any(cells[place] == "G" for place in reached):
        print(steps)
        break
    reached = {(y, x) for y, x in cells if any(abs(y - b) + abs(x - a) <= 1 for b, a in reached)}
else:
    print(-1)
