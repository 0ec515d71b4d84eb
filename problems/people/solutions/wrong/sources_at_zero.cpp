// upsolve: verdict=WA fails-on="3 2 / 2 1 0 / 3 1 1"
#include <cstdio>
#include <vector>
using namespace std;
typedef long long ll;

vector<pair<int, int>> g[100001];
int indeg[100001];
bool seen[100001];
ll x[100001];

bool dfs(int v) {
    seen[v] = true;
    for (auto [to, d] : g[v]) {
        if (seen[to]) {
            if (x[to] != x[v] + d) return false;
        } else {
            x[to] = x[v] + d;
            if (!dfs(to)) return false;
        }
    }
    return true;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    while (m--) {
        int l, r, d;
        scanf("%d %d %d", &l, &r, &d);
        g[l].push_back({r, d});
        indeg[r]++;
    }
    bool ok = true;
    for (int v = 1; v <= n; v++)
        if (indeg[v] == 0) ok = ok && dfs(v);
    for (int v = 1; v <= n; v++)
        if (!seen[v]) ok = ok && dfs(v);
    puts(ok ? "Yes" : "No");
}
