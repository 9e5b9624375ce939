// Ends in the way that its input names.
import java.util.*;

public class Main {
  static class Mistake extends RuntimeException {
    Mistake() {
      super("own");
    }
  }

  static class Table {
    static int[] cells = new int[-1];
  }

  int field;

  private int secret() {
    return 1;
  }

  static int endless(int n) { return endless(n + 1) + 1; }

  public static void main(String[] arguments) {
    Scanner scanner = new Scanner(System.in);
    String kind = scanner.next();
    System.out.println(kind);
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
    int[][] rows = new int[2][];
    Main nobody = null;
    switch (kind) {
      case "index" -> rows[2] = null;
      case "list" -> list.get(3);
      case "null-array" -> rows[0][0] = 1;
      case "null-field" -> nobody.field = 1;
      case "null-call" -> nobody.secret();
      case "unboxing" -> rows[new ArrayDeque<Integer>().poll()] = null;
      case "division" -> System.out.println(1L / (list.size() - 3));
      case "number" -> Integer.parseInt(kind);
      case "input" -> scanner.nextInt();
      case "cast" -> new TreeSet<Object>().add(new Main());
      case "callback" -> list.forEach(it -> {
        list.add(it);
      });
      case "own" -> throw new Mistake();
      case "initializer" -> Table.cells[0] = 1;
      case "stack" -> endless(0);
      case "memory" -> System.out.println(new long[1 << 30].length);
      case "finally" -> {
        try {
          new Stack<Integer>().pop();
        } finally {
          System.out.println("finally");
        }
      }
    }
  }
}
