// upsolve: verdict=WA fails-on="2 / 2147483648 4294967296"
import java.util.*;

public class Main {
    static int threes(long x) {
        int c = 0;
        for (; x % 3 == 0; x /= 3) c++;
        return c;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        PriorityQueue<Long> pq = new PriorityQueue<>((a, b) -> {
            if (threes(a) != threes(b)) return threes(b) - threes(a);
            return (int) (a - b);
        });
        for (int i = 0; i < n; i++) pq.add(sc.nextLong());
        StringBuilder sb = new StringBuilder();
        while (!pq.isEmpty()) sb.append(pq.poll()).append(' ');
        System.out.println(sb);
    }
}
