import java.util.*;

class Snail {
  static boolean inside(int n, int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

  static List<Integer> snail(int[][] grid) {
    List<Integer> out = new ArrayList<>();
    int n = grid[0].length;
    Set<String> seen = new HashSet<>();
    int r = 0, c = 0, dr = 0, dc = 1;
    for (int i = 0; i < n * n; i++) {
      out.add(grid[r][c]);
      seen.add(r + "," + c);
      if (!inside(n, r + dr, c + dc) || seen.contains((r + dr) + "," + (c + dc))) {
        int old = dr;
        dr = dc;
        dc = -old;
      }
      r += dr;
      c += dc;
    }
    return out;
  }
}
