// upsolve: verdict=WA fails-on="4 / 0 4 5 2 / 4 0 1 4 / 5 1 0 3 / 2 4 3 0"
#include <stdio.h>

long long a[300][300];

int main(void) {
    int n;
    long long total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%lld", &a[i][j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++) {
            total += a[i][j];
            for (int k = 0; k < n; k++) {
                if (k == i || k == j) continue;
                if (a[i][k] + a[k][j] < a[i][j]) {
                    puts("-1");
                    return 0;
                }
                if (a[i][k] + a[k][j] == a[i][j]) total -= a[i][j];
            }
        }
    printf("%lld\n", total);
    return 0;
}
