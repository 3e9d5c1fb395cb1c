import java.io.IOException;
import java.util.StringTokenizer;

class Solve {
  public static void main(String[] arguments) throws IOException {
    Adapter.run(arguments, Solve::answer);
  }

  private static String answer(String input) {
    String[] rows = input.split("],");
    int[][] grid = new int[rows.length][];
    for (int row = 0; row < rows.length; row++) {
      StringTokenizer numbers = new StringTokenizer(rows[row], "[], ");
      grid[row] = new int[numbers.countTokens()];
      for (int column = 0; column < grid[row].length; column++) {
        grid[row][column] = Integer.parseInt(numbers.nextToken());
      }
    }
    return String.valueOf(Snail.snail(grid));
  }
}
