import java.util.List;

class DiamondTest {
  @Test
  void aStandsAlone() {
    Test.Assert.equal(List.of("A"), Diamond.diamond('A'));
  }
}
