import java.util.List;

class SnailTest {
  @Test
  void oneCell() {
    Test.Assert.equal(List.of(7), Snail.snail(new int[][] {{7}}));
  }
}
