import java.io.IOException;
import java.util.List;

class Solve {
  public static void main(String[] arguments) throws IOException {
    Adapter.run(arguments, Solve::answer);
  }

  private static String answer(String input) {
    List<String> cards = List.of(input.split(" "));
    return Poker.winner(cards.subList(0, 5), cards.subList(5, 10));
  }
}
