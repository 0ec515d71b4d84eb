// upsolve: verdict=WA cause=overflow fails-on="46341 0"
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    int ans = 0;
    for (int b = k + 1; b <= n; b++) {
        ans += n / b * (b - k);
        ans += max(0, n % b - max(k - 1, 0));
    }
    cout << ans << endl;
}
