# upsolve: verdict=RE cause=exception fails-on="1 26 / aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa snuke"
letters = [chr(c) for c in range(ord('A'), ord('Z'))]
h, w = map(int, input().split())
for i in range(h):
    row = input().split()
    if 'snuke' in row:
        print(letters[row.index('snuke')] + str(i + 1))
