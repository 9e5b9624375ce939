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
  /** The library has put its version and vendor in already. */
  static void addProperties(Properties properties) {
    properties.put("ONLINE_JUDGE", "1");
    properties.put("BOJ", "1");
    properties.put("file.encoding", "UTF-8");
    properties.put("native.encoding", "UTF-8");
    properties.put("sun.jnu.encoding", "UTF-8");
    properties.put("file.separator", "/");
    properties.put("line.separator", "\n");
    properties.put("path.separator", ":");
    properties.put("java.class.path", ".");
    properties.put("java.home", "/");
    properties.put("java.io.tmpdir", "/");
    properties.put("java.library.path", "/usr/lib");
    properties.put("java.vm.info", "mixed mode");
    properties.put("java.vm.name", "OpenJDK 64-Bit Server VM");
    properties.put("java.vm.specification.name", "Java Virtual Machine Specification");
    properties.put("os.arch", "amd64");
    properties.put("os.name", "Linux");
    properties.put("os.version", "5.0");
    properties.put("sun.arch.data.model", "64");
    properties.put("sun.cpu.endian", "little");
    properties.put("sun.java.command", "Main");
    properties.put("user.country", "US");
    properties.put("user.language", "en");
    properties.put("user.dir", "/");
    properties.put("user.home", "/");
    properties.put("user.name", "user");
    properties.put("java.vm.vendor", properties.get("java.vendor"));
    properties.put("java.vm.version", properties.get("java.runtime.version"));
    properties.put("java.vm.specification.vendor", properties.get("java.specification.vendor"));
    properties.put("java.vm.specification.version", properties.get("java.specification.version"));
  }

  static void reset() {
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

  static void printUncaught(Throwable exception) {
    System.err.print("Exception in a thread: ");
    exception.printStackTrace();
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
