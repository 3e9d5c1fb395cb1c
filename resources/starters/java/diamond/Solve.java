import java.io.IOException;

class Solve {
  public static void main(String[] arguments) throws IOException {
    Adapter.run(arguments, Solve::answer);
  }

  private static String answer(String input) {
    return String.join("\n", Diamond.diamond(input.charAt(0)));
  }
}
