// upsolve: verdict=WA cause=overflow fails-on="2 / 0 0 / 0 46341"
#include <math.h>
#include <stdio.h>

int x[100000], y[100000];

int main(void) {
    int n;
    double total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &x[i], &y[i]);
    for (int i = 1; i < n; i++) {
        int dx = x[i] - x[i - 1], dy = y[i] - y[i - 1];
        total += sqrt(dx * dx + dy * dy);
    }
    printf("%.9f\n", total);
    return 0;
}
