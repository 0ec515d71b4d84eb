# Needs numpy.
import sys

import numpy as np

count = int(sys.stdin.readline())
table = np.array(sys.stdin.read().split(), dtype=np.int64).reshape(count, count)
direct = table + np.eye(count, dtype=np.int64) * 10 ** 10
detour = np.array([(direct + row).min(axis=1) for row in direct])
print(-1 if (detour < table).any() else table[detour > table].sum() // 2)
