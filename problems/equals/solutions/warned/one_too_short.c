// upsolve: verdict=AC warning=out-of-bounds
#include <stdio.h>
#include <stdlib.h>
#define MAX_N 100000

int *parent, p[MAX_N + 1];

int find(int v) {
    while (parent[v] != v) v = parent[v] = parent[parent[v]];
    return v;
}

int main(void) {
    int n, m, ans = 0;
    scanf("%d %d", &n, &m);
    parent = malloc(MAX_N * sizeof(int));
    for (int i = 1; i <= n; i++) {
        scanf("%d", &p[i]);
        parent[i] = i;
    }
    while (m--) {
        int x, y;
        scanf("%d %d", &x, &y);
        x = find(x);
        y = find(y);
        parent[x] = y;
    }
    for (int i = 1; i <= n; i++) ans += find(i) == find(p[i]);
    printf("%d\n", ans);
    return 0;
}
