import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiamondTest {
  @Test
  void aStandsAlone() {
    assertEquals(List.of("A"), Diamond.diamond('A'));
  }
}
