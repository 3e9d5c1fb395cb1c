import java.io.File;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;

/** Marks a method of a class whose name ends in Test. With this, the project needs only a JDK. */
@Retention(RetentionPolicy.RUNTIME)
@interface Test {
  final class Assert {
    static void equal(Object expected, Object actual) {
      if (!Objects.deepEquals(expected, actual)) {
        throw new AssertionError("expected " + show(expected) + "\n but was " + show(actual));
      }
    }

    private static String show(Object value) {
      String inBrackets = Arrays.deepToString(new Object[] {value});
      return inBrackets.substring(1, inBrackets.length() - 1);
    }
  }

  /** Prints the results as TAP. */
  final class Runner {
    public static void main(String[] arguments) throws ReflectiveOperationException {
      int count = 0;
      boolean passed = true;
      for (String file : new File("build").list((folder, name) -> name.matches("\\w+Test.class"))) {
        Method[] methods = Class.forName(file.replace(".class", "")).getDeclaredMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName));
        for (Method method : methods) {
          if (method.isAnnotationPresent(Test.class)) {
            passed &= run(method, ++count);
          }
        }
      }
      System.out.println("1.." + count);
      System.exit(passed ? 0 : 1);
    }

    private static boolean run(Method test, int number) throws ReflectiveOperationException {
      try {
        test.invoke(test.getDeclaringClass().getDeclaredConstructor().newInstance());
        System.out.println("\nok " + number + " - " + test.getName());
        return true;
      } catch (InvocationTargetException failure) {
        Throwable cause = failure.getCause();
        System.out.println("\nnot ok " + number + " - " + test.getName());
        String why = cause instanceof AssertionError ? "" + cause.getMessage() : "" + cause;
        why.lines().forEach(line -> System.out.println("# " + line));
        return false;
      }
    }
  }
}
