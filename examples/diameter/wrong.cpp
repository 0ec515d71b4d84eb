// upsolve: verdict=WA fails-on="6 / 1 2 / 2 3 / 3 4 / 2 5 / 5 6"
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> g[200001];

int height(int v, int parent) {
    int h = 0;
    for (int to : g[v])
        if (to != parent) h = max(h, height(to, v));
    return h + 1;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        g[u].push_back(v);
        g[v].push_back(u);
    }
    vector<int> h = {0};
    for (int to : g[1]) h.push_back(height(to, 1));
    sort(h.rbegin(), h.rend());
    printf("%d\n", h[0] + h[1]);
}
