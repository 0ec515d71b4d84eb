# Reads through open(0), and leaves through a bare exit().
count, *values = map(int, open(0).read().split())
for first in values:
    chain = [first]
    while True:
        last = chain[-1]
        if last * 2 in values:
            chain.append(last * 2)
        elif last % 3 == 0 and last // 3 in values:
            chain.append(last // 3)
        else:
            break
    if len(chain) == count:  # 모든 수를 썼다
        print(*chain)
        exit()
