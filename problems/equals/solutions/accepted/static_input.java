// Static initialisers read the input, and the answer is flushed by closing System.out.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.io.UncheckedIOException;

class Main {
    static final StreamTokenizer TOKENS =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int COUNT = read();
    static final int PAIRS = read();
    static final int[] PARENT = new int[COUNT + 1];
    static int fixed;

    static int read() {
        try {
            TOKENS.nextToken();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return (int) TOKENS.nval;
    }

    static int find(int item) {
        while (PARENT[item] != item) {
            PARENT[item] = PARENT[PARENT[item]];
            item = PARENT[item];
        }
        return item;
    }

    public static void main(String[] args) {
        int[] values = new int[COUNT + 1];
        for (int item = 1; item <= COUNT; item++) {
            values[item] = read();
            PARENT[item] = item;
        }
        for (int pair = 0; pair < PAIRS; pair++) {
            int first = find(read());
            int second = find(read());
            PARENT[first] = second;
        }
        for (int item = 1; item <= COUNT; item++) {
            if (find(item) == find(values[item])) fixed++;
        }
        System.out.print(fixed);
        System.out.close();
    }
}
