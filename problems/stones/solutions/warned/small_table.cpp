// upsolve: verdict=AC warning=out-of-bounds fails-on="250 251 252"
#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

bool visited[501][501];
queue<pair<int, int>> q;

void push(int a, int b, int c) {
    int lo = min({a, b, c}), hi = max({a, b, c});
    if (visited[lo][hi]) return;
    visited[lo][hi] = true;
    q.push({lo, hi});
}

int main() {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    int sum = a + b + c;
    if (sum % 3 == 0) push(a, b, c);
    while (!q.empty()) {
        int x = q.front().first, z = q.front().second, y = sum - x - z;
        q.pop();
        if (x == z) {
            puts("1");
            return 0;
        }
        if (x < y) push(x + x, y - x, z);
        if (y < z) push(x, y + y, z - y);
        push(x + x, y, z - x);
    }
    puts("0");
}
