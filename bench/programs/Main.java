import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** The greatest sum of a run of one or more neighbours, in one pass. */
public class Main {
  public static void main(String[] arguments) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    input.readLine();
    StringTokenizer words = new StringTokenizer(input.readLine());
    long best = Long.MIN_VALUE;
    long endingHere = 0;
    while (words.hasMoreTokens()) {
      long value = Long.parseLong(words.nextToken());
      endingHere = Math.max(endingHere + value, value);
      best = Math.max(best, endingHere);
    }
    System.out.println(best);
  }
}
