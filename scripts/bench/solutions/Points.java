import java.awt.Point;
import java.util.*;

public class Main {
  static int n, score;
  static int[][] map;
  static List<Point> spiral = new ArrayList<>();
  static int[] dr = {0, -1, 1, 0, 0};
  static int[] dc = {0, 0, 0, -1, 1};

  static Deque<Integer> collect() {
    Deque<Integer> marbles = new ArrayDeque<>();
    for (Point p : spiral) {
      if (map[p.x][p.y] != 0) marbles.addLast(map[p.x][p.y]);
    }
    return marbles;
  }

  static void deal(Deque<Integer> marbles) {
    for (Point p : spiral) {
      map[p.x][p.y] = marbles.isEmpty() ? 0 : marbles.pollFirst();
    }
  }

  static int takeRun(Deque<Integer> marbles, int marble) {
    int length = 0;
    while (!marbles.isEmpty() && marbles.peekFirst() == marble) {
      marbles.pollFirst();
      length++;
    }
    return length;
  }

  static boolean explode() {
    Deque<Integer> marbles = collect(), kept = new ArrayDeque<>();
    boolean any = false;
    while (!marbles.isEmpty()) {
      int marble = marbles.peekFirst();
      int length = takeRun(marbles, marble);
      if (length >= 4) {
        score += length * marble;
        any = true;
      } else kept.addAll(Collections.nCopies(length, marble));
    }
    deal(kept);
    return any;
  }

  static void transform() {
    Deque<Integer> marbles = collect(), pairs = new ArrayDeque<>();
    while (!marbles.isEmpty()) {
      int marble = marbles.peekFirst();
      pairs.addLast(takeRun(marbles, marble));
      pairs.addLast(marble);
    }
    deal(pairs);
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    int m = in.nextInt();
    map = new int[n][n];
    for (int[] row : map)
      for (int column = 0; column < n; column++) row[column] = in.nextInt();
    int[] turns = {3, 2, 4, 1};
    for (int leg = 0, r = n / 2, c = n / 2; leg < 2 * n - 1; leg++) {
      for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
        r += dr[turns[leg % 4]];
        c += dc[turns[leg % 4]];
        spiral.add(new Point(r, c));
      }
    }
    while (m-- > 0) {
      int d = in.nextInt(), s = in.nextInt();
      for (int k = 1; k <= s; k++) map[n / 2 + dr[d] * k][n / 2 + dc[d] * k] = 0;
      while (explode()) {}
      transform();
    }
    System.out.println(score);
  }
}
