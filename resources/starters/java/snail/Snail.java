import java.util.List;

class Snail {
  static List<Integer> snail(int[][] grid) {
    return List.of();
  }
}
