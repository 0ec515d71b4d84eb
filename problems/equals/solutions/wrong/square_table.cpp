// upsolve: verdict=MLE|TLE
#include <cstdio>
#include <vector>
using namespace std;

int n, m;
vector<vector<char>> linked;
vector<int> group;

void paint(int v, int color) {
    group[v] = color;
    for (int to = 1; to <= n; to++)
        if (linked[v][to] && !group[to]) paint(to, color);
}

int main() {
    scanf("%d %d", &n, &m);
    vector<int> p(n + 1);
    for (int i = 1; i <= n; i++) scanf("%d", &p[i]);
    linked.assign(n + 1, vector<char>(n + 1));
    group.resize(n + 1);
    while (m--) {
        int x, y;
        scanf("%d %d", &x, &y);
        linked[x][y] = linked[y][x] = 1;
    }
    for (int v = 1; v <= n; v++)
        if (!group[v]) paint(v, v);
    int ans = 0;
    for (int i = 1; i <= n; i++) ans += group[i] == group[p[i]];
    printf("%d\n", ans);
}
