// upsolve: verdict=WA fails-on="10 1 / aaaaa / aaaaa / aaaaa / aaaaa / aaaaa / aaaaa / aaaaa / aaaaa / aaaaa / snuke"
#include <stdio.h>
#include <string.h>

int main(void) {
    int h, w;
    char s[8];
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) {
            scanf("%s", s);
            if (strcmp(s, "snuke") == 0) printf("%c%c\n", 'A' + j, '1' + i);
        }
    return 0;
}
