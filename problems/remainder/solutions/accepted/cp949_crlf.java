// Saved as CP949 with CRLF.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        long limit = input.nextLong();
        long least = input.nextLong();
        long total = 0;
        // 나누는 수마다 온전한 주기와 남는 부분을 따로 센다.
        for (long divisor = least + 1; divisor <= limit; divisor++) {
            total += limit / divisor * (divisor - least);
            total += Math.max(0, limit % divisor - Math.max(least - 1, 0));
        }
        System.out.println(total);
    }
}
