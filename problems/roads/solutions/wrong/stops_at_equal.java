// upsolve: verdict=WA fails-on="4 / 0 4 3 2 / 4 0 2 2 / 3 2 0 5 / 2 2 5 0"
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
        st.nextToken();
        int n = (int) st.nval;
        long[][] a = new long[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                st.nextToken();
                a[i][j] = (long) st.nval;
            }
        long total = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < i; j++) {
                boolean needed = true;
                for (int k = 0; k < n && needed; k++) {
                    if (k == i || k == j) continue;
                    if (a[i][k] + a[k][j] < a[i][j]) {
                        System.out.println(-1);
                        return;
                    }
                    if (a[i][k] + a[k][j] == a[i][j]) needed = false;
                }
                if (needed) total += a[i][j];
            }
        System.out.println(total);
    }
}
