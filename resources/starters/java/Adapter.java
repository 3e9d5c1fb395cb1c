import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.function.UnaryOperator;

/** Connects the kata's function to Katascope's score. Your own prints stay out of the answers. */
class Adapter {
  static void run(String[] arguments, UnaryOperator<String> answer) throws IOException {
    PrintStream answers = System.out;
    System.setOut(System.err);
    boolean serves = arguments.length > 0;
    if (serves) {
      answers.println("#katascope ready");
    }
    BufferedReader inputs = new BufferedReader(new InputStreamReader(System.in));
    System.setIn(InputStream.nullInputStream());
    for (String input = inputs.readLine(); input != null; input = inputs.readLine()) {
      answers.print(serves ? serve(answer, input) : answer.apply(input) + "\n");
    }
  }

  private static String serve(UnaryOperator<String> answer, String input) {
    try {
      return "#katascope answer\n" + answer.apply(input) + "\n#katascope end\n";
    } catch (Throwable thrown) {
      String place = "";
      for (StackTraceElement call : thrown.getStackTrace()) {
        place = place.isEmpty() && call.getModuleName() == null ? "at " + call : place;
      }
      return "#katascope crash\n" + thrown + "\n" + place + "\n#katascope end\n";
    }
  }
}
