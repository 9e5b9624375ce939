// The language and the library, as solutions use them. Each line of output is one topic.
import java.awt.Point;
import java.io.*;
import java.math.*;
import java.text.DecimalFormat;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.*;

public class Main {
  record Run(int number, long length, String name) {}

  enum Direction { UP, RIGHT }

  sealed interface Shape permits Dot {}

  static final class Dot implements Shape {}

  static class Box<T extends Comparable<T>> implements Comparable<Box<T>> {
    final T value;

    Box(T value) { this.value = value; }

    @Override public int compareTo(Box<T> other) { return value.compareTo(other.value); }

    @Override public String toString() { return "Box" + value; }
  }

  static int shown;

  static void show(Object... values) {
    System.out.println(++shown + " " + Arrays.deepToString(values));
  }

  /** Has as many locals as a large recursive method of a solution. */
  static long descend(int depth, int row, int column, long sum) {
    if (depth == 0) return sum;
    int a = row + 1, b = column + 2, c = a * b, d = c - a, e = d ^ b, f = e % 7, g = f + a;
    long h = sum + g, i = h * 3, j = i % 1000003;
    return descend(depth - 1, b % 49, a % 49, j) + c + d + e + f;
  }

  static int leave(int n) {
    try {
      if (n > 0) throw new IllegalStateException("thrown");
      return 0;
    } catch (IllegalArgumentException | IllegalStateException e) {
      return e.getMessage().length();
    } finally {
      shown += 10;
    }
  }

  public static void main(String[] arguments) throws Exception {
    Scanner scanner = new Scanner(System.in);
    int n = scanner.nextInt();
    long big = scanner.nextLong();
    double real = scanner.nextDouble();
    scanner.nextLine();
    String line = scanner.nextLine();

    System.out.printf("%3d|%-5s|%05d|%.2f|%,d|%x|%c|%e%n", n, "한글", big, real / 3, 1234567, 255, 'c', real);
    show(new DecimalFormat("#,##0.00").format(real * 1000), new DecimalFormat("000").format(n));
    show(String.format(Locale.ROOT, "%.1f", real * 1000), System.getProperty("ONLINE_JUDGE"));
    show(Arrays.stream(line.split("\\s+")).mapToInt(Integer::parseInt).boxed()
        .sorted(Comparator.reverseOrder())
        .collect(Collectors.groupingBy(it -> it % 2, TreeMap::new, Collectors.counting())));
    show(IntStream.rangeClosed(1, n).mapToObj(it -> new int[] {it, it * it})
        .flatMapToInt(Arrays::stream).summaryStatistics());

    Run run = new Run(n, big, "x");
    show(run, run.equals(new Run(n, big, "x")), run.hashCode());
    show(Direction.valueOf("UP") == Direction.UP, EnumSet.allOf(Direction.class));
    show(switch (Direction.values()[n % 2]) { case UP -> "up"; case RIGHT -> "right"; });
    Shape shape = new Dot();
    show(shape instanceof Dot dot ? dot.getClass().getSimpleName() : "none");
    switch ("a".repeat(2)) {
      case "aa": show(new StringBuilder(line).reverse(), String.join(",", "a", "b").toUpperCase());
    }

    var queue = new PriorityQueue<Box<Integer>>();
    for (int i = 0; i < n; i++) queue.add(new Box<>(i * 7 % 5));
    show(queue.poll(), queue, new ArrayDeque<>(List.of(1, 2)).pollLast());
    var counts = new HashMap<Point, Integer>();
    for (int i = 0; i < 30; i++) counts.merge(new Point(i % 4, i % 3), 1, Integer::sum);
    show(counts);
    var colliding = new HashSet<List<Integer>>();
    for (int i = 0; i < 200; i++) colliding.add(List.of(i, -31 * i));
    Integer small = 127, sameSmall = 127, large = 128, sameLarge = 128;
    show(colliding.size(), small == sameSmall, large == sameLarge);

    show(Integer.MAX_VALUE + n, Long.MAX_VALUE * big, -n / 2, -n % 2, -n >>> 1, big << 62, -big >>> 60);
    show(big / -7, big % -7, (int) (big * big * big), (long) 1e30, (int) -1e30, (int) Double.NaN, (long) -real);
    show((float) real / 7, 1.0 / n, (char) ('a' + n), (byte) (n * 100), Math.floorMod(-1, n));
    show((int) Math.pow(n, 2), Math.round(Math.sqrt(n)), Math.ceil(real), new Random(5).nextInt(100));
    show(BigInteger.valueOf(big).pow(9), new BigDecimal("1.10").add(BigDecimal.ONE));

    int[][] grid = new int[2][3];
    grid[1] = grid[0].clone();
    Arrays.fill(grid[1], 4);
    grid[0][1] += grid[1][2]++;
    long[] longs = {3, 1};
    longs[0]++;
    Arrays.sort(longs);
    show(grid, longs, Arrays.equals(grid[0], grid[1]), new AtomicInteger(3).incrementAndGet());
    show(descend(2400, 0, 0, 1), leave(n));

    Thread thread = new Thread(null, () -> show("thread"), "deep", 1 << 26);
    thread.start();
    thread.join();
    // None of these may reach the next run.
    System.setProperty("ONLINE_JUDGE", "changed");
    System.setOut(new PrintStream(new ByteArrayOutputStream()));
    System.in.close();
  }
}
