import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A program's class files, held in memory, and made to call the runner where a JVM would end. */
final class UpsolveClasses {
  /** How the calls start that reach past a case's own streams, hooks and settings. */
  private static final String[] FOREIGN_CALLS = {
    "java/io/IO.",
    "java/lang/Class.forName",
    "java/lang/System.console",
    "java/lang/System.inheritedChannel",
    "java/lang/System.load",
    "java/lang/System.setSecurityManager",
    "java/util/logging/",
  };

  private static final String[] SALTED_CALLS = {
    "java/util/Map.copyOf",
    "java/util/Map.of",
    "java/util/Set.copyOf",
    "java/util/Set.of",
    "java/util/stream/Collectors.toUnmodifiable",
  };

  private final Map<String, byte[]> files = new HashMap<>();
  private final Map<String, UpsolveStatics> statics = new HashMap<>();
  private final Set<String> calls = new HashSet<>();
  private Loader loader;

  /** Gives up on a program that the runner cannot contain. */
  UpsolveClasses(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toArray(Path[]::new)) {
        String name = folder.relativize(path).toString().replace('/', '.');
        if (name.endsWith(".class")) {
          UpsolveClassFile file = new UpsolveClassFile(Files.readAllBytes(path));
          files.put(name.substring(0, name.lastIndexOf('.')), file.redirected());
          calls.addAll(file.calls());
        }
      }
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      statics.put(file.getKey(), new UpsolveStatics(file.getValue()));
    }
    if (callsAny(FOREIGN_CALLS)
        || !standsFor(UpsolveRuntime.class, "java/lang/Runtime.")
        || !standsFor(UpsolveIo.class, "java/lang/IO.")) {
      UpsolveRunner.giveUp();
    }
  }

  boolean usesSaltedCollections() {
    return callsAny(SALTED_CALLS);
  }

  /** One whose classes are as a new JVM would have them: the last, if that can be put back. */
  ClassLoader freshLoader(String mainClass) {
    if (loader == null || !loader.putBack()) {
      statics.get(mainClass).detachInitialiser();
      loader = new Loader();
    }
    return loader;
  }

  private boolean callsAny(String[] starts) {
    for (String call : calls) {
      for (String start : starts) {
        if (call.startsWith(start)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the substitute has every method that the program calls on the real class. */
  private boolean standsFor(Class<?> substitute, String real) {
    Set<String> offered = new HashSet<>();
    for (Method method : substitute.getMethods()) {
      offered.add(real + method.getName());
    }
    for (String call : calls) {
      if (call.startsWith(real) && !offered.contains(call)) {
        return false;
      }
    }
    return true;
  }

  private final class Loader extends ClassLoader {
    private final List<Class<?>> withVariables = new ArrayList<>();
    private boolean isClearable = true;

    Loader() {
      super(UpsolveClasses.class.getClassLoader());
    }

    /** Clearing a class loads its fields' types, so the list may grow meanwhile. */
    synchronized boolean putBack() {
      try {
        for (int at = 0; isClearable && at < withVariables.size(); at++) {
          UpsolveStatics.clear(withVariables.get(at));
        }
      } catch (IllegalAccessException | LinkageError unusual) {
        return false;
      }
      return isClearable;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] file = files.get(name);
      if (file == null) {
        return super.loadClass(name, resolve);
      }
      synchronized (this) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : define(name, file);
      }
    }

    private Class<?> define(String name, byte[] file) {
      Class<?> type = defineClass(name, file, 0, file.length);
      isClearable &= statics.get(name).needsOnlyClearing();
      if (statics.get(name).hasVariables()) {
        withVariables.add(type);
      }
      return type;
    }
  }
}
