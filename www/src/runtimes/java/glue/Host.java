package glue;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Properties;

/** The parts of starting and ending a program that are easier to write in Java. */
class Host {
  /** A new one in each run, since it holds the values of thread locals. */
  static Thread mainThread;

  static Properties properties() {
    Properties properties = new Properties();
    properties.put("ONLINE_JUDGE", "1");
    properties.put("file.encoding", "UTF-8");
    properties.put("native.encoding", "UTF-8");
    properties.put("sun.jnu.encoding", "UTF-8");
    properties.put("file.separator", "/");
    properties.put("line.separator", "\n");
    properties.put("path.separator", ":");
    properties.put("java.home", "/");
    properties.put("java.io.tmpdir", "/");
    properties.put("os.name", "Linux");
    properties.put("user.country", "US");
    properties.put("user.language", "en");
    properties.put("user.dir", "/");
    properties.put("user.home", "/");
    properties.put("user.name", "");
    return properties;
  }

  static void reset() {
    mainThread = new Thread();
    Locale.setDefault(Locale.US);
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    System.setOut(printerFor(FileDescriptor.out));
    System.setErr(printerFor(FileDescriptor.err));
  }

  private static PrintStream printerFor(FileDescriptor descriptor) {
    return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), true);
  }

  static String describe(Throwable exception) {
    Throwable cause = exception.getCause();
    return cause == null ? exception.toString() : exception + "\nCaused by: " + cause;
  }

  static void setPlainSymbols(DecimalFormatSymbols symbols) {
    symbols.setZeroDigit('0');
    symbols.setDigit('#');
    symbols.setGroupingSeparator(',');
    symbols.setDecimalSeparator('.');
    symbols.setPatternSeparator(';');
    symbols.setMinusSign('-');
    symbols.setPercent('%');
    symbols.setPerMill('\u2030');
    symbols.setExponentSeparator("E");
    symbols.setInfinity("\u221e");
    symbols.setNaN("NaN");
  }
}
