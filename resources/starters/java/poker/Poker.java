import java.util.List;

class Poker {
  static String winner(List<String> black, List<String> white) {
    return "Tie";
  }
}
