import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/**
 * UpsolveRunner CLASSES MAIN [ARGUMENT...] runs a program for each request, with its static state
 * afresh. src/process/warm_server.hpp has the protocol.
 */
public final class UpsolveRunner {
  private static final int REQUEST_SIZE = 32;
  private static final int SHARES_NOTHING = 0;
  private static final int SHARES_WHAT_IT_USES = 2;

  private UpsolveRunner() {}

  /** The program's calls of System.exit come here. */
  public static void exit(int code) {
    UpsolveCase.current().exit(code);
  }

  /** Ends without a reply, so that the case runs in a fresh process. */
  static void giveUp() {
    Runtime.getRuntime().halt(0);
  }

  public static void main(String[] words) throws IOException, InterruptedException {
    try (InputStream requests = new FileInputStream("/proc/self/fd/3");
        OutputStream replies = new FileOutputStream("/proc/self/fd/4")) {
      serve(words, requests, replies);
    } finally {
      giveUp();
    }
  }

  private static void serve(String[] words, InputStream requests, OutputStream replies)
      throws IOException, InterruptedException {
    UpsolveClasses classes = new UpsolveClasses(Path.of(words[0]));
    Properties properties = (Properties) System.getProperties().clone();
    Locale locale = Locale.getDefault();
    boolean salted = classes.usesSaltedCollections();
    reply(replies, salted && !UpsolveSalt.renew() ? SHARES_WHAT_IT_USES : SHARES_NOTHING);
    byte[] request = new byte[REQUEST_SIZE];
    while (requests.read(request) == REQUEST_SIZE) {
      String[] arguments = Arrays.copyOfRange(words, 2, words.length);
      if (request[0] != 0) {
        arguments[arguments.length - 1] = new String(request, StandardCharsets.UTF_8).trim();
      }
      System.setProperties((Properties) properties.clone());
      Locale.setDefault(locale);
      TimeZone.setDefault(null);
      Thread.setDefaultUncaughtExceptionHandler(null);
      if (salted) {
        UpsolveSalt.renew();
      }
      ClassLoader loader = classes.freshLoader(words[1]);
      reply(replies, new UpsolveCase().run(loader, words[1], arguments) << 8);
    }
  }

  private static void reply(OutputStream replies, int first) throws IOException {
    replies.write(ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putInt(first).array());
  }
}
