import java.util.List;

class PokerTest {
  @Test
  void higherCardWins() {
    var black = List.of("2H 3D 5S 9C KD".split(" "));
    var white = List.of("2C 3H 4S 8C AH".split(" "));
    Test.Assert.equal("White", Poker.winner(black, white));
  }
}
