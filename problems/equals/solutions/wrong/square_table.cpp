// upsolve: verdict=MLE|TLE
#include <cstdio>
#include <vector>
using namespace std;

int n, m;
vector<char> linked;
vector<int> group;

void paint(int v, int color) {
    group[v] = color;
    for (int to = 1; to <= n; to++)
        if (linked[v * (n + 1LL) + to] && !group[to]) paint(to, color);
}

int main() {
    scanf("%d %d", &n, &m);
    vector<int> p(n + 1);
    for (int i = 1; i <= n; i++) scanf("%d", &p[i]);
    linked.resize((n + 1LL) * (n + 1));
    group.resize(n + 1);
    while (m--) {
        int x, y;
        scanf("%d %d", &x, &y);
        linked[x * (n + 1LL) + y] = linked[y * (n + 1LL) + x] = 1;
    }
    for (int v = 1; v <= n; v++)
        if (!group[v]) paint(v, v);
    int ans = 0;
    for (int i = 1; i <= n; i++) ans += group[i] == group[p[i]];
    printf("%d\n", ans);
}
