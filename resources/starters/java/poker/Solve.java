import java.util.List;
import java.util.Scanner;

class Solve {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextLine()) {
      List<String> cards = List.of(in.nextLine().split(" "));
      System.out.println(Poker.winner(cards.subList(0, 5), cards.subList(5, 10)));
    }
  }
}
