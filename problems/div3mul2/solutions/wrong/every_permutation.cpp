// upsolve: verdict=TLE
#include <algorithm>
#include <cstdio>
using namespace std;

int n;
long long a[100];

bool ok() {
    for (int i = 1; i < n; i++)
        if (a[i] != a[i - 1] * 2 && a[i] * 3 != a[i - 1]) return false;
    return true;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lld", a + i);
    sort(a, a + n);
    while (!ok()) next_permutation(a, a + n);
    for (int i = 0; i < n; i++) printf("%lld ", a[i]);
    puts("");
}
