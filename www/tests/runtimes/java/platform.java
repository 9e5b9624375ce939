// Asks the JVM about itself, and uses what only a real one has.
import java.util.*;

public class Main {
  /** ArrayList has such a method too, which is private to its package. */
  static class Line extends ArrayList<Integer> {
    Object elementData(int index) {
      return -1;
    }
  }

  static volatile boolean isReady;

  public static void main(String[] arguments) throws Exception {
    String keys =
        "BOJ ONLINE_JUDGE file.encoding java.class.path java.class.version java.home java.vendor"
            + " java.version java.runtime.name java.specification.version java.vm.name"
            + " java.vm.version os.arch os.name os.version user.dir user.name left.behind";
    for (String key : keys.split(" ")) System.out.println(key + (System.getProperty(key) != null));
    System.setProperty("left.behind", "1");
    System.out.println(System.getProperty("java.version") + String.class.getClassLoader());

    Line line = new Line();
    line.add(7);
    System.out.println(line.get(0) + " " + line.elementData(0));

    Runnable waiter =
        () -> {
          while (!isReady) {}
          System.out.println("ready");
        };
    new Thread(null, waiter, "deep", 1 << 26).start();
    isReady = true;
  }
}
