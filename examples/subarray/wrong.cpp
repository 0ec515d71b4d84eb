// upsolve: verdict=WA fails-on="2 / 1 / 1 / 1 / 0"
#include <cstdio>

long long cur;

void solve() {
    int n;
    scanf("%d", &n);
    long long best = -1e18;
    while (n--) {
        long long x;
        scanf("%lld", &x);
        cur = cur > 0 ? cur + x : x;
        if (cur > best) best = cur;
    }
    printf("%lld\n", best);
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
