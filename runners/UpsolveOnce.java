import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** UpsolveOnce CLASSES MAIN [ARGUMENT...] is a traced program's fresh run: one case, as if warm. */
public final class UpsolveOnce {
  private UpsolveOnce() {}

  public static void main(String[] words) throws IOException, InterruptedException {
    UpsolveTrace.keepSpareOutput();
    ClassLoader loader = new UpsolveClasses(Path.of(words[0])).freshLoader(words[1]);
    String[] arguments = Arrays.copyOfRange(words, 2, words.length);
    Runtime.getRuntime().halt(new UpsolveCase().run(loader, words[1], arguments));
  }
}
