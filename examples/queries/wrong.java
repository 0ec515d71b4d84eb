// upsolve: verdict=WA fails-on="1 3 / 0 / 1 1 1 / 1 1 0 / 2 1 1"
import java.io.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
    static long[] tree;

    static int next() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static void add(int i, long x) {
        for (; i < tree.length; i += i & -i) tree[i] += x;
    }

    static long sum(int i) {
        return i == 0 ? 0 : tree[i] + sum(i & (i - 1));
    }

    public static void main(String[] args) throws IOException {
        int n = next(), q = next();
        int[] a = new int[n + 1];
        tree = new long[n + 1];
        for (int i = 1; i <= n; i++) add(i, a[i] = next());
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            int type = next(), x = next(), y = next();
            if (type == 1) add(x, y - a[x]);
            else sb.append(sum(y) - sum(x - 1)).append('\n');
        }
        System.out.print(sb);
    }
}
