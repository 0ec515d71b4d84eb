import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The static state of one class file (JVM specification, 4.5, 4.6 and 5.5). Where it can be put
 * back, the class serves the next case too, and keeps its compiled code.
 */
final class UpsolveStatics {
  /** What the main class's initialiser is renamed to. It has the length of the old name. */
  static final String RESTART = "$restart";

  private static final String INITIALISER = "<clinit>";
  private static final String ASSERTION_SWITCH = "$assertionsDisabled";
  private static final int ENUM = 0x4000;

  /** From a method's start, where its code is its first attribute. */
  private static final int CODE_LENGTH_OFFSET = 18;

  /** The code of an initialiser that sets that switch, and does nothing else. */
  private static final int ASSERTION_SWITCH_BYTES = 17;

  /** `offset` is that of its flags. */
  private record Member(int offset, int flags, int name, boolean isConstant) {}

  private final ByteBuffer bytes;
  private final UpsolveClassFile pool;
  private final List<Member> variables = new ArrayList<>();
  private Member initialiser;

  /** Members may change `file`. */
  UpsolveStatics(byte[] file) {
    pool = new UpsolveClassFile(file);
    bytes = ByteBuffer.wrap(file).position(pool.end() + 6);
    skip(2 * bytes.getChar());
    for (Member field : readMembers()) {
      if (Modifier.isStatic(field.flags()) && !field.isConstant()) {
        variables.add(field);
      }
    }
    for (Member method : readMembers()) {
      initialiser = pool.text(method.name()).equals(INITIALISER) ? method : initialiser;
    }
  }

  /** Whether clearing its fields makes it as new. */
  boolean needsOnlyClearing() {
    return initialiser == null
        || (variables.size() == 1
            && pool.text(variables.get(0).name()).equals(ASSERTION_SWITCH)
            && bytes.getInt(initialiser.offset() + CODE_LENGTH_OFFSET) <= ASSERTION_SWITCH_BYTES);
  }

  /**
   * Makes the initialiser a method, which UpsolveLaunch calls. Only the main class's is known to
   * run first in every case.
   */
  void detachInitialiser() {
    if (initialiser == null || (bytes.getChar(pool.end()) & (Modifier.INTERFACE | ENUM)) != 0) {
      return;
    }
    bytes.put(pool.textOffset(initialiser.name()), RESTART.getBytes(StandardCharsets.US_ASCII));
    initialiser = null;
    for (Member field : variables) {
      bytes.putChar(field.offset(), (char) (field.flags() & ~Modifier.FINAL));
    }
  }

  boolean hasVariables() {
    return !variables.isEmpty();
  }

  static void clear(Class<?> type) throws IllegalAccessException {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
        field.setAccessible(true);
        field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
      }
    }
  }

  private List<Member> readMembers() {
    List<Member> members = new ArrayList<>();
    for (int count = bytes.getChar(); count > 0; count--) {
      int offset = bytes.position();
      int flags = bytes.getChar();
      int name = bytes.getChar();
      skip(2);
      boolean hasValue = false;
      for (int attributes = bytes.getChar(); attributes > 0; attributes--) {
        hasValue |= pool.text(bytes.getChar()).equals("ConstantValue");
        skip(bytes.getInt());
      }
      members.add(new Member(offset, flags, name, hasValue));
    }
    return members;
  }

  private void skip(int count) {
    bytes.position(bytes.position() + count);
  }
}
