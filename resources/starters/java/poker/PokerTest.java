import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class PokerTest {
  @Test
  void higherCardWins() {
    var black = List.of("2H 3D 5S 9C KD".split(" "));
    var white = List.of("2C 3H 4S 8C AH".split(" "));
    assertEquals("White", Poker.winner(black, white));
  }
}
