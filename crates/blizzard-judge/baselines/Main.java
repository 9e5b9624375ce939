import java.io.*;
import java.util.*;

public class Main {
  static StreamTokenizer tokens;

  static int next() throws IOException {
    tokens.nextToken();
    return (int) tokens.nval;
  }

  public static void main(String[] arguments) throws IOException {
    tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = next(), m = next(), score = 0;
    int[] grid = new int[n * n], indexOf = new int[n * n], strides = {-1, n, 1, -n};
    for (int place = 0; place < n * n; place++) grid[place] = next();

    List<Integer> line = new ArrayList<>();
    for (int leg = 0, place = n * n / 2, index = 0; leg < 2 * n - 1; leg++)
      for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
        place += strides[leg % 4];
        indexOf[place] = index++;
        if (grid[place] != 0) line.add(grid[place]);
      }

    while (m-- > 0) {
      int stride = new int[] {-n, n, -1, 1}[next() - 1];
      for (int k = next(); k >= 1; k--)
        if (indexOf[n * n / 2 + k * stride] < line.size()) line.remove(indexOf[n * n / 2 + k * stride]);
      List<Integer> pairs = new ArrayList<>();
      for (boolean exploded = true; exploded; ) {
        List<Integer> kept = new ArrayList<>();
        pairs.clear();
        for (int start = 0, end = 0; start < line.size(); start = end) {
          while (end < line.size() && line.get(end).equals(line.get(start))) end++;
          int length = end - start;
          if (length >= 4) score += length * line.get(start);
          else kept.addAll(line.subList(start, end));
          pairs.add(length);
          pairs.add(line.get(start));
        }
        exploded = kept.size() != line.size();
        line = kept;
      }
      line = pairs.subList(0, Math.min(pairs.size(), n * n - 1));
    }
    System.out.println(score);
  }
}
