import java.util.Scanner;

class Solve {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    System.out.println(String.join("\n", Diamond.diamond(in.next().charAt(0))));
  }
}
