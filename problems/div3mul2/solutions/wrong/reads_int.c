// upsolve: verdict=WA cause=overflow fails-on="2 / 2147483648 1073741824"
#include <stdio.h>

int n, a[100];

int follows(int x, int y) { return x * 2 == y || y * 3 == x; }

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int cur = 0;
    for (int i = 0; i < n; i++) {
        int first = 1;
        for (int j = 0; j < n; j++)
            if (j != i && follows(a[j], a[i])) first = 0;
        if (first) cur = i;
    }
    for (int step = 0; step < n; step++) {
        printf("%d ", a[cur]);
        for (int j = 0; j < n; j++)
            if (j != cur && follows(a[cur], a[j])) {
                cur = j;
                break;
            }
    }
    printf("\n");
    return 0;
}
