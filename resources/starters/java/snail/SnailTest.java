import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SnailTest {
  @Test
  void oneCell() {
    assertEquals(List.of(7), Snail.snail(new int[][] {{7}}));
  }
}
