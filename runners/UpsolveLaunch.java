import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Finds and calls a program's main method, as the java command does. */
final class UpsolveLaunch implements Runnable {
  /** From Java 25, main may lack `public`, `static` and its parameter (JLS 12.1.4). */
  private static final boolean ANY_MAIN = Runtime.version().feature() >= 25;

  private final ClassLoader loader;
  private final String name;
  private final String[] arguments;

  UpsolveLaunch(ClassLoader loader, String name, String[] arguments) {
    this.loader = loader;
    this.name = name;
    this.arguments = arguments;
  }

  @Override
  public void run() {
    try {
      Class<?> type = Class.forName(name, true, loader);
      initialise(type);
      Method main = findMain(type);
      main.setAccessible(true);
      Object instance = Modifier.isStatic(main.getModifiers()) ? null : construct(type);
      main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {arguments});
    } catch (ReflectiveOperationException | RuntimeException | Error failure) {
      UpsolveCase.current().fail();
    }
  }

  private static void initialise(Class<?> type) throws ReflectiveOperationException {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(UpsolveStatics.RESTART)) {
        method.setAccessible(true);
        method.invoke(null);
      }
    }
  }

  private static Method findMain(Class<?> type) throws NoSuchMethodException {
    Method main = find(type, String[].class);
    if (main == null && ANY_MAIN) {
      main = find(type);
    }
    int usual = Modifier.PUBLIC | Modifier.STATIC;
    if (main == null
        || main.getReturnType() != void.class
        || Modifier.isPrivate(main.getModifiers())
        || (!ANY_MAIN && (main.getModifiers() & usual) != usual)) {
      throw new NoSuchMethodException("main");
    }
    return main;
  }

  /** The class's own or inherited main with these parameters, or null. */
  private static Method find(Class<?> type, Class<?>... parameters) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      try {
        return owner.getDeclaredMethod("main", parameters);
      } catch (NoSuchMethodException absent) {
        continue;
      }
    }
    try {
      return type.getMethod("main", parameters);
    } catch (NoSuchMethodException absent) {
      return null;
    }
  }

  private static Object construct(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    if (Modifier.isPrivate(constructor.getModifiers())) {
      throw new IllegalAccessException("a private constructor");
    }
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
