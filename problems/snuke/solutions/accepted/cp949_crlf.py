# -*- coding: cp949 -*-
# Saved as CP949 with CRLF. Prints no final line end.
height, width = map(int, input().split())
for row in range(1, height + 1):
    for column, word in enumerate(input().split()):
        if word == "snuke":  # 열은 글자로, 행은 숫자로 쓴다
            print(chr(ord("A") + column), row, sep="", end="")
