import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The constant pool of a class file (JVM specification, 4.4). */
final class UpsolveClassFile {
  private static final int COUNT_OFFSET = 8;
  private static final int TEXT = 1;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int[] ENTRY_SIZE = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private final byte[] file;
  private final ByteBuffer bytes;

  /** Where each entry starts; zero for an index without one. */
  private final int[] starts;

  private int end = COUNT_OFFSET + 2;

  UpsolveClassFile(byte[] file) {
    this.file = file;
    bytes = ByteBuffer.wrap(file);
    starts = new int[bytes.getChar(COUNT_OFFSET)];
    for (int index = 1; index < starts.length; index++) {
      starts[index] = end;
      index += ENTRY_SIZE[file[end]] == 8 ? 1 : 0;
      end += size(end);
    }
  }

  /** The methods that it calls, such as `java/lang/System.exit`. */
  List<String> calls() {
    List<String> calls = new ArrayList<>();
    for (int start : starts) {
      if (start != 0 && (file[start] == METHOD || file[start] == INTERFACE_METHOD)) {
        calls.add(callAt(start));
      }
    }
    return calls;
  }

  /** The offset of what follows the pool. */
  int end() {
    return end;
  }

  String text(int index) {
    return textAt(starts[index]);
  }

  /** Where the bytes of that text start. */
  int textOffset(int index) {
    return starts[index] + 3;
  }

  /** With its descriptor, such as `java/lang/System.exit(I)V`. */
  String method(int index) {
    int nameAndType = starts[bytes.getChar(starts[index] + 3)];
    return callAt(starts[index]) + text(bytes.getChar(nameAndType + 3));
  }

  /** The file, with the runner's own in place of System.exit, Runtime and IO. */
  byte[] redirected() throws IOException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(result);
    writer.write(file, 0, COUNT_OFFSET);
    writer.writeChar(starts.length + 2);
    for (int start : starts) {
      if (start != 0) {
        writeEntry(writer, start);
      }
    }
    writer.writeByte(TEXT);
    writer.writeUTF("UpsolveRunner");
    writer.writeByte(CLASS);
    writer.writeChar(starts.length);
    writer.write(file, end, file.length - end);
    return result.toByteArray();
  }

  private void writeEntry(DataOutputStream writer, int start) throws IOException {
    if (file[start] == TEXT) {
      String text = renamed(textAt(start), "java/lang/Runtime", "UpsolveRuntime");
      text = renamed(text, "java/lang/IO", "UpsolveIo");
      writer.writeByte(TEXT);
      writer.writeChar(text.length());
      writer.writeBytes(text);
    } else if (file[start] == METHOD && callAt(start).equals("java/lang/System.exit")) {
      writer.writeByte(METHOD);
      writer.writeChar(starts.length + 1);
      writer.write(file, start + 3, 2);
    } else {
      writer.write(file, start, size(start));
    }
  }

  /** A class's name stands alone, or between L and a semicolon in a descriptor. */
  private static String renamed(String text, String name, String other) {
    return text.equals(name) ? other : text.replace("L" + name + ";", "L" + other + ";");
  }

  private int size(int start) {
    return 1 + (file[start] == TEXT ? 2 + bytes.getChar(start + 1) : ENTRY_SIZE[file[start]]);
  }

  private String callAt(int start) {
    return nameAt(start + 1) + "." + nameAt(start + 3);
  }

  /** The name in the class or name-and-type entry whose index stands at that offset. */
  private String nameAt(int offset) {
    return textAt(starts[bytes.getChar(starts[bytes.getChar(offset)] + 1)]);
  }

  /** One character a byte, so that it can be written back as it was. */
  private String textAt(int start) {
    return new String(file, start + 3, bytes.getChar(start + 1), StandardCharsets.ISO_8859_1);
  }
}
