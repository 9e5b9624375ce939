// Reads a number and writes it back, in the ways that the first line of its input names.
import java.io.*;
import java.util.*;

public class Main {
  static int tokenized(Reader reader) throws IOException {
    StreamTokenizer tokens = new StreamTokenizer(reader);
    while (tokens.nextToken() != StreamTokenizer.TT_NUMBER) {}
    return (int) tokens.nval;
  }

  static String read(String way, BufferedReader in) throws IOException {
    switch (way) {
      case "stream":
        return new String(new FileInputStream("input.txt").readAllBytes());
      case "reader":
        return "" + tokenized(new FileReader("input.txt"));
      case "scanner":
        return new Scanner(new File("input.txt")).nextLine();
      case "setIn":
        System.setIn(new FileInputStream(new File("input.txt")));
        return "" + System.in.read();
      case "exists":
        return new File("input.txt").exists() + " " + new File("other.txt").exists();
      case "missing":
        return "" + new FileReader("other.txt").read();
      default:
        return "" + tokenized(in);
    }
  }

  public static void main(String[] arguments) throws IOException {
    var in = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
    StringTokenizer ways = new StringTokenizer(in.readLine());
    String text = read(ways.nextToken(), in) + " 끝";
    String way = ways.nextToken();
    Appendable out = switch (way) {
      case "printWriter" -> new PrintWriter("output.txt");
      case "fileWriter" -> new BufferedWriter(new FileWriter("output.txt"));
      case "printStream" -> new PrintStream("output.txt");
      case "stream" -> new PrintStream(new FileOutputStream("output.txt"));
      case "descriptor" -> new PrintWriter(new FileOutputStream(FileDescriptor.out));
      default -> new BufferedWriter(new OutputStreamWriter(System.out));
    };
    out.append(text);
    if (!way.equals("unflushed")) ((Closeable) out).close();
  }
}
