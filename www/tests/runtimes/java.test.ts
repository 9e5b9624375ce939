// The page's Java, compared with the JDK that it is made from.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findJdk } from "../../../scripts/jdk.js";
import { type Build, startJava } from "../../src/runtimes/java/runtime.ts";
import type { Runtime } from "../../src/runtimes/runtime.ts";
import { program } from "../data.ts";
import { javaArchiveFile, javaAssets } from "./assets.ts";

const jdk = findJdk();
const sample = (name) => readFileSync(new URL(`java/${name}.java`, import.meta.url), "utf8");
/** The body starts on line 3. */
const inMain = (body, imports = "") =>
  `import java.util.*; ${imports}\npublic class Main { public static void main(String[] a) throws Exception {\n${body}\n} }`;

describe.skipIf(!jdk && !process.env.CI)("Java", () => {
  let java: Runtime<Build>;
  let folder: string;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "java-"));
    java = await startJava(javaAssets());
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  async function load(source) {
    const { build, error } = await java.compile(source, "java");
    expect(error).toBeUndefined();
    const run = await java.load(structuredClone(build));
    return (input = "", more = {}) => run({ input, hasInputFile: true, limit: 60_000, ...more });
  }

  function javac(source) {
    writeFileSync(join(folder, "Main.java"), source);
    const flags = ["-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-encoding", "UTF-8"];
    const options = { cwd: folder, encoding: "utf8", stdio: "pipe" } as const;
    execFileSync(join(jdk, "bin", "javac"), [...flags, "Main.java"], options);
  }

  const exceptionIn = (stderr) => stderr.match(/^Exception in thread "main" ([\w.$]+)/)?.[1];

  function onRealJvm(input) {
    const output = join(folder, "output.txt");
    rmSync(output, { force: true });
    writeFileSync(join(folder, "input.txt"), input);
    const flags =
      "-Xmx1g -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Duser.language=en -cp . Main";
    const options = { cwd: folder, input, encoding: "utf8" } as const;
    const { stdout, stderr } = spawnSync(join(jdk, "bin", "java"), flags.split(" "), options);
    // The page names the line of a failed initializer, not that of the class's first use.
    const trace = stderr.split("Caused by").at(-1);
    const line = trace.match(/Main\.java:(\d+)/)?.[1];
    const outputFile = existsSync(output) ? readFileSync(output, "utf8") : undefined;
    return { stdout, outputFile, exception: exceptionIn(stderr), lines: line && [Number(line)] };
  }

  async function expectAsReal(source, inputs) {
    javac(source);
    const run = await load(source);
    for (const input of inputs) {
      const { stdout, stderr, outputFile, lines, unsupported } = await run(input);
      const seen = { stdout, outputFile, exception: exceptionIn(stderr), lines, unsupported };
      expect.soft(seen, input).toEqual(onRealJvm(input));
    }
  }

  test("the download is at most 6 MB", () => {
    expect(statSync(javaArchiveFile()).size).toBeLessThan(6e6);
  });

  test("the library behaves as on the real JVM, run after run", () =>
    expectAsReal(sample("library"), ["5 77 2.5\n1 2 3 4 5\n", "8 -9876543210 -0.125\n9 7\n"]));

  test("a solution gives the real JVM's answer", () =>
    expectAsReal(program("Main.java"), ["3 2\n1 1 1\n1 0 1\n1 2 1\n2 1\n4 1\n"]));

  test("exceptions have the real JVM's class and line", () => {
    const source = sample("crashes");
    return expectAsReal(
      source,
      [...source.matchAll(/case "(.+?)"/g)].map(([, kind]) => kind),
    );
  });

  test("files and buffers behave as on the real JVM", () => {
    const ways = ["stream printWriter", "reader fileWriter", "scanner printStream", "setIn stream"];
    ways.push("exists descriptor", "missing buffered", "stdin buffered", "stdin unflushed");
    return expectAsReal(
      sample("streams"),
      ways.map((way) => `${way}\n42\n`),
    );
  });

  test("properties, threads and a package's own methods behave as on the real JVM", () =>
    expectAsReal(sample("platform"), ["", ""]));

  test("identity hashes are the same in every run", async () => {
    const hashes = "java.math.RoundingMode.UP.hashCode() * 0 + new Object().hashCode()";
    const run = await load(inMain(`System.out.print(${hashes} + " " + Main.class.hashCode());`));
    const { stdout } = await run();
    expect([stdout, (await run()).stdout]).toEqual([expect.stringMatching(/^\d+ \d+$/), stdout]);
  });

  test.each([
    ["record Cell(int row) {}", "records"],
    ["java.util.stream.Stream.of(1).toList();", "toList"],
    ['var text = "a".repeat(2).strip(); new java.awt.Point();'],
  ])("what Java 11 would refuse is named: %s", async (statement, feature) => {
    const { objections = [] } = (await java.compile(inMain(statement), "java")).compilation;
    const objection = {
      judges: "Java 11",
      line: 3,
      message: expect.stringContaining(feature ?? ""),
    };
    expect(objections).toMatchObject(feature ? [objection] : []);
  });

  test("input.txt exists only when the judge says so", async () => {
    const run = await load(sample("streams"));
    const { stderr } = await run("reader buffered\n1", { hasInputFile: false });
    expect(stderr).toContain("FileNotFoundException: input.txt");
  });

  test.each([
    inMain('int x = "text";\nmissing();'),
    inMain("Color color;"),
    inMain("List<Point> points;", "import java.awt.*;"),
    inMain("", "import no.such.Thing;"),
  ])("a compile error is javac's own: %s", async (source) => {
    const { error } = await java.compile(source, "java");
    expect(error.isUnsupported).toBeUndefined();
    expect(error.message).toContain(`Main.java:${error.line}: error: `);
    expect(() => javac(source)).toThrow(error.message);
  });

  test.each([
    inMain("Array array;", "import java.sql.Array;"),
    inMain("JFrame frame;", "import javax.swing.*;"),
    inMain("Color.RED.getRed();", "import java.awt.*;"),
    inMain("java.net.Socket socket;"),
  ])("a class that only the archive lacks is not the program's fault: %s", async (source) => {
    expect((await java.compile(source, "java")).error.isUnsupported).toBe(true);
  });

  test.each([
    'java.nio.file.Files.readString(java.nio.file.Path.of("input.txt"));',
    'new java.io.File("input.txt").delete();',
    "Main.class.getDeclaredFields();",
    'Main.class.getClassLoader().getResourceAsStream("input.txt");',
    "Main.class.getModule().getName();",
    'System.getenv("PATH").length();',
    "new Thread().start(); Thread.sleep(1);",
    "java.util.stream.IntStream.range(0, 999).parallel().sum();",
  ])("what the JVM lacks cannot be caught: %s", async (statement) => {
    const run = await load(inMain(`try { ${statement} } catch (Throwable e) {}`));
    const { unsupported, stopped } = await run();
    expect(unsupported).toMatch(/^(?!internal error)./);
    expect(stopped).toBeUndefined();
  });

  test("unused imports of what the archive lacks do no harm", async () => {
    const imports = "import java.sql.SQLOutput; import java.sql.Array; import javax.swing.*;";
    const run = await load(inMain("System.out.print(Arrays.asList(1));", imports));
    expect(await run()).toMatchObject({ stdout: "[1]", stderr: "" });
  });

  test("an overflow is a crash only if the recursion has no way out", async () => {
    const run = await load(`public class Main {
      static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
      static int ping(int n) { return n > 0 ? pong(n) : pong(-n); } static int pong(int n) { return ping(n); }
      public static void main(String[] a) throws Exception {
        if (System.in.read() == 'p') ping(1);
        try { deep(1 << 30); } catch (Throwable e) {}
      }
    }`);
    const { stopped, unsupported } = await run("d");
    expect([stopped, unsupported]).toEqual([undefined, expect.stringContaining("line 2")]);
    expect(await run("p")).toMatchObject({ stopped: "crash", lines: [3] });
  });

  test("an endless loop names the lines that repeat", async () => {
    const body = "int i = 0;\nwhile (i < 9) {\nif (i == 5) continue;\ni++;\n}";
    const run = await load(inMain(`try { ${body} } catch (Throwable e) {}`));
    expect(await run("", { limit: 1000 })).toMatchObject({ stopped: "timeout", lines: [4, 5] });
    const counted = await run("", { limit: Infinity, mostTurns: 1e4 });
    expect(counted).toMatchObject({ stopped: "timeout", lines: [4, 5] });
    expect(counted.turns).toBeGreaterThanOrEqual(1e4);
  });

  test("a flood of output names its lines", async () => {
    const run = await load(inMain('String s = "x".repeat(999);\nfor (;;) System.out.println(s);'));
    expect(await run()).toMatchObject({ stopped: "output-limit", lines: [4] });
  });

  test.each(["new int[1 << 20]", "new StringBuilder(9999)"])(
    "keeping %s without end runs out of memory",
    async (value) => {
      const run = await load(inMain(`var all = new LinkedList<>();\nfor (;;) all.add(${value});`));
      const { stderr, lines } = await run();
      expect([exceptionIn(stderr), lines]).toEqual(["java.lang.OutOfMemoryError", [4]]);
    },
  );

  test.each([
    "int[][] all = new int[9_000_000][2];",
    // The browser has room for 160 and a JVM for 256. Up to 65 can be made between two counts.
    "var all = new LinkedList<>(); for (int i = 0; i < 240; i++) all.add(new Object[1 << 20]);",
  ])("what fits a JVM but not the browser is no crash: %s", async (body) => {
    const run = await load(inMain(body));
    const { stopped, unsupported } = await run();
    expect([stopped, unsupported]).toEqual([undefined, expect.stringMatching(/memory.*line 3/)]);
  });

  test("garbage is not counted as memory", async () => {
    const run = await load(
      inMain("for (int i = 0; i < 400; i++) { int[] it = new int[1 << 20]; }"),
    );
    const { stopped, unsupported } = await run();
    expect([stopped, unsupported]).toEqual([undefined, undefined]);
  });

  test("a printed stack trace has the line, and an exit status is a crash", async () => {
    const run = await load(inMain('new Exception("x").printStackTrace();\nSystem.exit(3);'));
    const { stderr, stopped, lines } = await run();
    expect(stderr).toBe("java.lang.Exception: x\n\tat Main.java:3\nExit status 3");
    expect([stopped, lines]).toEqual(["crash", [4]]);
  });
});
