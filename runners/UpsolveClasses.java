import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A program's class files, held in memory, with System.exit turned into UpsolveRunner.exit. */
final class UpsolveClasses {
  // Tags of the constant pool, and the size of each kind of entry (JVM specification, 4.4).
  private static final int TEXT = 1;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int[] ENTRY_SIZE = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private final Map<String, byte[]> files = new HashMap<>();

  UpsolveClasses(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toArray(Path[]::new)) {
        String name = folder.relativize(path).toString().replace('/', '.');
        if (name.endsWith(".class")) {
          name = name.substring(0, name.lastIndexOf('.'));
          files.put(name, redirectExit(Files.readAllBytes(path)));
        }
      }
    }
  }

  ClassLoader newLoader() {
    return new ClassLoader(UpsolveClasses.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] file = files.get(name);
        if (file == null) {
          return super.loadClass(name, resolve);
        }
        synchronized (this) {
          Class<?> loaded = findLoadedClass(name);
          return loaded != null ? loaded : defineClass(name, file, 0, file.length);
        }
      }
    };
  }

  /** Adds the runner's class to the constant pool, and points the method's entry at it. */
  private static byte[] redirectExit(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(8);
    int[] starts = new int[count];
    int end = 10;
    for (int index = 1; index < count; index++) {
      int tag = file[end];
      starts[index] = end;
      end += 1 + (tag == TEXT ? 2 + bytes.getChar(end + 1) : ENTRY_SIZE[tag]);
      if (ENTRY_SIZE[tag] == 8) {
        index++;
      }
    }
    for (int start : starts) {
      if (start != 0
          && file[start] == METHOD
          && nameAt(bytes, starts, start + 1).equals("java/lang/System")
          && nameAt(bytes, starts, start + 3).equals("exit")) {
        bytes.putChar(start + 1, (char) (count + 1));
      }
    }
    bytes.putChar(8, (char) (count + 2));
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(patched);
    writer.write(file, 0, end);
    writer.writeByte(TEXT);
    writer.writeUTF("UpsolveRunner");
    writer.writeByte(CLASS);
    writer.writeChar(count);
    writer.write(file, end, file.length - end);
    return patched.toByteArray();
  }

  /** The name in the class or name-and-type entry whose index stands at that offset. */
  private static String nameAt(ByteBuffer bytes, int[] starts, int offset) {
    int text = starts[bytes.getChar(starts[bytes.getChar(offset)] + 1)];
    return new String(bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
  }
}
