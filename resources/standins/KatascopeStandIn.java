import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.UUID;

/** Asks Katascope for the answers of the kata's function. */
class KatascopeStandIn {
  /** Null where the learner's own function is to answer. */
  static List<String> ask(String input) {
    String path = System.getenv("KATASCOPE_ASK") + "/" + UUID.randomUUID();
    var who = new StringBuilder();
    for (StackTraceElement call : new Throwable().getStackTrace()) {
      who.append(call.getClassName().matches("(org|java|jdk)\\..*") ? ""
                                                                    : call.getMethodName() + " ");
    }
    try {
      Files.move(Files.writeString(Path.of(path), who + "\n" + input), Path.of(path + ".ask"));
      while (!Files.exists(Path.of(path + ".reply"))) {
        Thread.sleep(1);
      }
      List<String> lines = Files.readAllLines(Path.of(path + ".reply"));
      String kind = lines.remove(0);
      if (kind.equals("crash")) {
        throw new IllegalStateException("This wrong solution crashes here.");
      }
      return kind.equals("own") ? null : lines;
    } catch (IOException | InterruptedException cause) {
      throw new IllegalStateException(cause);
    }
  }

  static List<Integer> numbers(List<String> lines) {
    List<Integer> numbers = new ArrayList<>();
    for (var words = new StringTokenizer(String.join(" ", lines)); words.hasMoreTokens();) {
      numbers.add(Integer.valueOf(words.nextToken()));
    }
    return numbers;
  }
}
