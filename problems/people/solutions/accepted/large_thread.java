// The public class is not named as its file. It runs in a thread with a large stack, and ends
// through System.exit.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.io.UncheckedIOException;

public class Main implements Runnable {
    private final StreamTokenizer tokens =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    private int[] head;
    private int[] next;
    private int[] target;
    private int[] length;
    private int edges;
    private boolean[] placed;
    private long[] position;

    public static void main(String[] args) {
        new Thread(null, new Main(), "search", 1 << 26).start();
    }

    @Override
    public void run() {
        int people = read();
        int count = read();
        head = new int[people + 1];
        next = new int[2 * count + 1];
        target = new int[2 * count + 1];
        length = new int[2 * count + 1];
        placed = new boolean[people + 1];
        position = new long[people + 1];
        for (int line = 0; line < count; line++) {
            int left = read();
            int right = read();
            int distance = read();
            link(left, right, distance);
            link(right, left, -distance);
        }
        for (int person = 1; person <= people; person++) {
            if (!placed[person]) place(person, 0);
        }
        System.out.println("Yes");
    }

    private void link(int from, int to, int distance) {
        next[++edges] = head[from];
        head[from] = edges;
        target[edges] = to;
        length[edges] = distance;
    }

    private void place(int person, long at) {
        placed[person] = true;
        position[person] = at;
        for (int edge = head[person]; edge != 0; edge = next[edge]) {
            if (!placed[target[edge]]) {
                place(target[edge], at + length[edge]);
            } else if (position[target[edge]] != at + length[edge]) {
                System.out.println("No");
                System.exit(0);
            }
        }
    }

    private int read() {
        try {
            tokens.nextToken();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return (int) tokens.nval;
    }
}
