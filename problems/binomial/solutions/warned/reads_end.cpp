// upsolve: verdict=AC warning=out-of-bounds fails-on="2 / 0 1"
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<long long> a(n);
    for (auto& x : a) scanf("%lld", &x);
    sort(a.begin(), a.end());
    long long top = a.back();
    a.pop_back();
    auto it = lower_bound(a.begin(), a.end(), (top + 1) / 2);
    long long best = *it;
    if (it != a.begin() && llabs(2 * *(it - 1) - top) <= llabs(2 * best - top)) best = *(it - 1);
    printf("%lld %lld\n", top, best);
}
