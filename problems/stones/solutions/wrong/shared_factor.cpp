// upsolve: verdict=WA fails-on="1 2 3"
#include <cstdio>

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    if (a == b && b == c) puts("1");
    else if ((a + b + c) % 3 == 0 && gcd(a, gcd(b, c)) > 1) puts("1");
    else puts("0");
}
