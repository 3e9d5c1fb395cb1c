import java.util.Scanner;

class Solve {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    String[] rows = in.nextLine().split("],");
    int[][] grid = new int[rows.length][];
    for (int row = 0; row < rows.length; row++) {
      var numbers = new Scanner(rows[row]).findAll("-?\\d+");
      grid[row] = numbers.mapToInt(number -> Integer.parseInt(number.group())).toArray();
    }
    System.out.println(Snail.snail(grid));
  }
}
