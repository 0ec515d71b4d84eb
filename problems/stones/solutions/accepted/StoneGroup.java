// Straight from an IDE: a package line, and no class Main.
package baekjoon.search;

import java.math.BigInteger;
import java.util.Scanner;

public class StoneGroup {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        BigInteger sum = BigInteger.ZERO;
        BigInteger divisor = BigInteger.ZERO;
        for (int pile = 0; pile < 3; pile++) {
            BigInteger stones = input.nextBigInteger();
            sum = sum.add(stones);
            divisor = divisor.gcd(stones);
        }
        // 합을 최대공약수로 나눈 값이 3 × 2^k 꼴이어야 한다.
        int reduced = sum.divide(divisor).intValue();
        System.out.println(reduced % 3 == 0 && Integer.bitCount(reduced / 3) == 1 ? 1 : 0);
    }
}
