import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;

/**
 * UpsolveRunner CLASSES MAIN [ARGUMENT...] runs a program for each request, in a new class loader,
 * so that its static state starts afresh. src/process/warm_server.hpp has the protocol.
 */
public final class UpsolveRunner {
  private static final int REQUEST_SIZE = 32;

  /** The exit code once the program has one. What it prints after that is dropped. */
  private static volatile Integer status;

  private UpsolveRunner() {}

  /** The program's calls of System.exit come here. */
  public static void exit(int code) {
    end(code);
    throw new Error("exit");
  }

  private static synchronized void end(int code) {
    if (status == null) {
      status = code & 255;
    }
  }

  public static void main(String[] words) throws IOException, InterruptedException {
    UpsolveClasses classes = new UpsolveClasses(Path.of(words[0]));
    Properties properties = (Properties) System.getProperties().clone();
    Locale locale = Locale.getDefault();
    ThreadGroup group = new ThreadGroup("main");
    try (InputStream requests = new FileInputStream("/proc/self/fd/3");
        OutputStream replies = new FileOutputStream("/proc/self/fd/4")) {
      replies.write(new byte[8]);
      byte[] request = new byte[REQUEST_SIZE];
      while (requests.read(request) == REQUEST_SIZE) {
        String[] arguments = Arrays.copyOfRange(words, 2, words.length);
        if (request[0] != 0) {
          arguments[arguments.length - 1] = new String(request, StandardCharsets.UTF_8).trim();
        }
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        openStreams();
        status = null;
        new Thread(group, () -> invoke(classes.newLoader(), words[1], arguments), "main").start();
        if (!awaitThreads(group) || !FileDescriptor.in.valid() || !FileDescriptor.out.valid()) {
          break;
        }
        end(0);
        ByteBuffer reply = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
        replies.write(reply.putInt(status << 8).array());
      }
    }
    Runtime.getRuntime().halt(0);
  }

  private static void invoke(ClassLoader loader, String name, String[] arguments) {
    try {
      Thread.currentThread().setContextClassLoader(loader);
      Method main = loader.loadClass(name).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (InvocationTargetException | ExceptionInInitializerError failure) {
      end(1);
    } catch (ReflectiveOperationException | Error failure) {
      end(2);
    }
  }

  /** Waits as the JVM would. False if a thread is left that only the JVM's end would stop. */
  private static boolean awaitThreads(ThreadGroup group) throws InterruptedException {
    Thread[] living = new Thread[1];
    while (group.enumerate(living) > 0) {
      boolean doomed = status != null || living[0].isDaemon();
      living[0].join(50);
      if (doomed && living[0].isAlive()) {
        return false;
      }
    }
    return true;
  }

  /** Streams that the program may close without closing the descriptors. */
  private static void openStreams() {
    System.setIn(new BufferedInputStream(new Input()));
    System.setOut(new PrintStream(new BufferedOutputStream(new Output(), 128), true));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
  }

  private static final class Input extends InputStream {
    private static final InputStream FILE = new FileInputStream(FileDescriptor.in);

    @Override
    public int read() throws IOException {
      return FILE.read();
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      return FILE.read(bytes, start, length);
    }

    @Override
    public int available() throws IOException {
      return FILE.available();
    }
  }

  private static final class Output extends OutputStream {
    private static final OutputStream FILE = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      if (status == null) {
        FILE.write(bytes, start, length);
      }
    }
  }
}
