package glue;

import com.sun.tools.javac.api.JavacTool;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.Log;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Runs javac on one source, and shows it the whole archive as the module java.base. */
class Javac implements JavaFileManager {
  private static final List<String> OPTIONS =
      List.of(
          "-g",
          "-proc:none",
          "-Xlint:none",
          "-XDstringConcat=inline",
          "--add-exports=java.base/java.awt=ALL-UNNAMED",
          "--add-exports=java.base/java.awt.geom=ALL-UNNAMED");

  private static final Location BASE =
      new Location() {
        public String getName() {
          return "java.base";
        }

        public boolean isOutputLocation() {
          return false;
        }
      };

  // These four are in compiler.ts.

  /** The paths of a folder's class files, with spaces between them. */
  private static native String listClasses(String folder);

  private static native byte[] readClass(String path);

  private static native void writeClass(String name, byte[] bytes);

  private static native void reportError(int line, String code, String message, String text);

  static boolean compile(String source, String release) {
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(List.of("-source", release, "-target", release));
    List<Entry> sources = List.of(new Entry("Main.java", Kind.SOURCE, source));
    Context context = new Context();
    return JavacTool.create()
        .getTask(null, new Javac(), it -> report(context, it), options, null, sources, context)
        .call();
  }

  private static void report(Context context, Diagnostic<?> it) {
    if (it.getKind() == Diagnostic.Kind.ERROR) {
      String text =
          Log.instance(context).getDiagnosticFormatter().format((JCDiagnostic) it, Locale.US);
      reportError((int) it.getLineNumber(), it.getCode(), it.getMessage(Locale.US), text);
    }
  }

  /** The source, a class of the archive, or a class that javac writes. */
  private static class Entry extends SimpleJavaFileObject {
    private static final URI UNUSED = URI.create("unused");
    private final String name;
    private final String source;

    Entry(String name, Kind kind, String source) {
      super(UNUSED, kind);
      this.name = name;
      this.source = source;
    }

    public String getName() {
      return name;
    }

    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return name.equals(simpleName + wanted.extension);
    }

    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
      return source;
    }

    public InputStream openInputStream() {
      return new ByteArrayInputStream(readClass(name));
    }

    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        public void close() {
          writeClass(name, toByteArray());
        }
      };
    }
  }

  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurses) {
    List<JavaFileObject> found = new ArrayList<>();
    if (location == BASE && kinds.contains(Kind.CLASS)) {
      for (String path : listClasses(packageName.replace('.', '/')).split(" ")) {
        if (!path.isEmpty()) found.add(new Entry(path, Kind.CLASS, null));
      }
    }
    return found;
  }

  public String inferBinaryName(Location location, JavaFileObject file) {
    String path = file.getName();
    return path.substring(0, path.lastIndexOf('.')).replace('/', '.');
  }

  public Iterable<Set<Location>> listLocationsForModules(Location location) {
    return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
  }

  public String inferModuleName(Location location) {
    return BASE.getName();
  }

  public Location getLocationForModule(Location location, String name) {
    return location == StandardLocation.SYSTEM_MODULES && name.equals(BASE.getName()) ? BASE : null;
  }

  public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
    boolean isModuleInfo = location == BASE && name.equals("module-info") && kind == Kind.CLASS;
    return isModuleInfo ? new Entry("module-info.class", kind, null) : null;
  }

  public JavaFileObject getJavaFileForOutput(
      Location location, String name, Kind kind, FileObject sibling) {
    return new Entry(name, kind, null);
  }

  public boolean hasLocation(Location location) {
    return location == StandardLocation.SYSTEM_MODULES || location == BASE;
  }

  // The interface requires the rest, which have nothing to do here.

  public Location getLocationForModule(Location location, JavaFileObject file) {
    return null;
  }

  public boolean contains(Location location, FileObject file) {
    return true;
  }

  public boolean isSameFile(FileObject first, FileObject second) {
    return first == second;
  }

  public ClassLoader getClassLoader(Location location) {
    return null;
  }

  public FileObject getFileForInput(Location location, String packageName, String name) {
    return null;
  }

  public FileObject getFileForOutput(
      Location location, String packageName, String name, FileObject sibling) {
    return null;
  }

  public boolean handleOption(String option, Iterator<String> rest) {
    return false;
  }

  public int isSupportedOption(String option) {
    return -1;
  }

  public void flush() {}

  public void close() {}
}
