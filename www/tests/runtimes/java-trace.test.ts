import { beforeAll, describe, expect, test } from "vitest";
import { findJdk } from "../../../scripts/jdk.js";
import { type Build, startJava } from "../../src/runtimes/java/runtime.ts";
import type { Runtime } from "../../src/runtimes/runtime.ts";
import { program } from "../data.ts";
import { javaAssets } from "./assets.ts";
import { describeTrace } from "./traces.ts";

const request = (input = "") => ({ input, hasInputFile: true, limit: 60_000 });
/** The body starts on line 2. */
const inMain = (body, members = "") =>
  `import java.util.*; public class Main { public static void main(String[] a) {\n${body}\n}\n${members}\n}`;
const flow = (events) => events.filter((it) => !it.includes(" = ")).join(", ");
const lastValues = (events) =>
  Object.fromEntries(events.map((it) => it.split(" = ")).filter(([, value]) => value));

describe.skipIf(!findJdk() && !process.env.CI)("Java's trace", () => {
  let java: Runtime<Build>;

  beforeAll(async () => {
    java = await startJava(javaAssets());
  });

  async function load(source) {
    const { build, error } = await java.compile(source, "java");
    expect(error).toBeUndefined();
    return { plain: await java.load(build), traced: await java.trace(structuredClone(build)) };
  }

  /** Also checks that tracing changes nothing, and that a second run has the same trace. */
  async function eventsOf(source, input = "") {
    const { plain, traced } = await load(source);
    const { trace, ...result } = await traced(request(input), 1e6);
    expect(result.unsupported).toBeUndefined();
    expect(await plain(request(input))).toEqual(result);
    const events = describeTrace(trace);
    expect(describeTrace((await traced(request(input), 1e6)).trace)).toEqual(events);
    return events;
  }

  test("a solution's board is in its trace", async () => {
    const events = await eventsOf(program("Main.java"), "3 2\n1 1 1\n1 0 1\n1 2 1\n2 1\n4 1\n");
    expect(events).toContain("main.line = [1,1,2,1,1,1,1,1]");
  });

  test("a change follows its line, also through an alias", async () => {
    const members = "static int n = 4;\nstatic void put(int[] to) {\nto[1] = n++;\nn = 5;\n}";
    expect(await eventsOf(inMain("int[] row = {1, 2};\nput(row);", members))).toEqual([
      ...["n = 0", "5", "n = 4", "call main", "main.a = []", "2", "main.row = [1,2]", "3"],
      ...["call put", "put.to = [1,2]", "7", "n = 5", "main.row = [1,4]", "put.to = [1,4]"],
      ...["8", "return", "return"],
    ]);
  });

  test.each([
    ["for (int i = 0; i < 2; i++) {\nint j = i;\n}", "2, 3, 2, 3, 2"],
    ["int n = 0;\nfor (int i = 0; i < 2; i++) n++;", "2, 3, 3, 3"],
    [
      "int n = 0;\nwhile (n++ < 2) {\nif (n == 1)\ncontinue;\nint j = n;\n}",
      "2, 3, 4, 5, 3, 4, 6, 3",
    ],
    ["for (int it : List.of(1, 2)) {\nint j = it;\n}", "2, 3, 2, 3, 2"],
    [
      "for (int i = 0; i < 2; i++) {\nif (i == 0) {\nint j = i;\n} else if (i == 1) {\nint k = i;\n}\nint m = i;\n}",
      "2, 3, 4, 8, 2, 3, 5, 6, 8, 2",
    ],
    ['int n = a.length == 0 // Why;\n? Math.abs(\n-1)\n: 2;\nString s = "//" +\nn;', "2, 6"],
    ["var all = Arrays.asList(2, 1);\nall.sort((x, y) ->\nx - y);", "2, 3"],
    ["int n = new Cell(1).row();", "2"],
  ])("only statements are lines: %j", async (body, lines) => {
    const events = await eventsOf(inMain(body, "record Cell(int row) {}"));
    expect(flow(events)).toBe(`call main, ${lines}, return`);
  });

  test("calls end on exceptions and on exit", async () => {
    const body = "try {\nfail();\n} catch (Exception e) {\nquit();\n}";
    const members = "static void fail() { throw new RuntimeException(); }";
    const events = await eventsOf(
      inMain(body, `${members}\nstatic void quit() { System.exit(0); }`),
    );
    expect(flow(events)).toBe(
      "call main, 3, call fail, 8, return, 5, call quit, 9, return, return",
    );
  });

  test("calls end when the stack overflows", async () => {
    const { traced } = await load(inMain("down(0);", "static void down(int n) { down(n + 1); }"));
    const { trace, stderr } = await traced(request(), 1e6);
    expect(stderr).toContain("StackOverflowError");
    const count = (word) => describeTrace(trace).filter((it) => it.startsWith(word)).length;
    expect(count("return")).toBe(count("call"));
  });

  test("a recursive call gives the outer one its variables back", async () => {
    const members = "static void down(int n) {\nif (n > 0) down(n - 1);\nreturn;\n}";
    expect((await eventsOf(inMain("down(1);", members))).slice(3).join(", ")).toBe(
      "call down, down.n = 1, 5, call down, down.n = 0, 5, 6, return, down.n = 1, 6, return, return",
    );
  });

  test("objects show their fields, and a lambda's captured variable is its declarer's", async () => {
    const body = `Game game = new Game();\nint[] sum = {0};
      List.of(3).forEach(it -> {\nsum[0] += it;\ngame.play();\n});`;
    const members = `static class Game {\nint[] board = {1}; long score; boolean isOver;
      void play() { board[0] = 2; score = 1L << 40; }\n}`;
    const values = lastValues(await eventsOf(inMain(body, members)));
    expect(values).toEqual({
      "main.a": "[]",
      "main.sum": "[3]",
      "lambda.it": "3",
      "main.game.board": "[2]",
      "main.game.score": "2147483647",
      "play.this.board": "[2]",
      "play.this.score": "2147483647",
      "Game.this.board": "[1]",
      "Game.this.score": "0",
    });
  });

  const zeros = (length) => new Array(length).fill(0);
  const VALUES = [
    ["new ArrayList<Integer>()", "#.add(1); #.add(null); #.add(3); #.set(0, 2);", "[2,null,3]"],
    ["new LinkedList<>(List.of(1, 2))", "#.addFirst(3); #.removeLast();", "[3,1]"],
    ["new ArrayDeque<>(List.of(1, 2))", "#.addFirst(3); #.addFirst(4);", "[4,3,1,2]"],
    ["new Stack<Long>()", "#.push(1L); #.push(2L); #.push(3L); #.pop();", "[1,2]"],
    ["new ArrayList<>(List.of(1, 2, 3, 4)).subList(1, 3)", "#.set(0, 9);", "[9,3]"],
    ["new LinkedList<>(List.of(1, 2, 3, 4)).subList(2, 4)", "", "[3,4]"],
    ["new TreeSet<>(List.of(3, 1, 2))", "", "[1,2,3]"],
    ["List.of(5)", "", "[5]"],
    ["new int[] {3, 1, 2}", "Arrays.sort(#);", "[1,2,3]"],
    ['"1 2".split(" ")', "", '["1","2"]'],
    ["new HashMap<Integer, Integer>()", "#.put(3, 1); #.put(1, 2); #.put(3, 4);", "{1:2,3:4}"],
    ["new TreeMap<Integer, int[]>()", "#.put(1, new int[] {1, 2});", "{1:[1,2]}"],
    ["new HashMap<Cell, Integer>()", "#.put(new Cell(1, 2), 3);", "{(1,2):3}"],
    ["new java.awt.Point[] {null, new java.awt.Point(1, 2)}", "#[1].x = 5;", "[null,(5,2)]"],
    ["List.of(new Run(), new Run())", "#.get(1).length = 4;", "[(0,1),(4,1)]"],
    ["List.of(List.of(1), List.of())", "", "[[1],[]]"],
    ["new int[300]", "", JSON.stringify(zeros(256))],
    ["new int[300][2]", "", JSON.stringify(zeros(256).map(() => zeros(2)))],
    ["new int[50][50]", "", JSON.stringify(zeros(13).map(() => zeros(13)))],
    ["(Integer) 7", "", "7"],
    ["2.0", "", "2"],
    ['"ab"', "", '"ab"'],
    ["List.of(true)", "", "[?]"],
    ...["2.5", "true", "new boolean[2][2]"].map((it) => [it, ""]),
  ];

  test("each kind of value is read from its fields", async () => {
    const body = VALUES.map(([value, then]) => `var # = ${value};\n${then}`)
      .map((it, index) => it.replaceAll("#", `v${index}`))
      .join("\n");
    const members = `record Cell(int row, int column) {}
      static class Run { int length; boolean isLong; int number = 1; }`;
    const values = lastValues(await eventsOf(inMain(body, members)));
    for (const [index, [value, , expected]] of VALUES.entries())
      expect.soft(values[`main.v${index}`], value).toBe(expected);
  });

  test("the limit on lines cannot be caught", async () => {
    const { traced } = await load(
      inMain("try { for (int i = 0; ; ) i = 0; } catch (Throwable e) {}"),
    );
    const { trace, unsupported, isSpent } = await traced(request(), 3);
    expect([trace.isCut, unsupported, isSpent]).toEqual([true, undefined, undefined]);
    expect(flow(describeTrace(trace))).toBe("call main, 2, 2, 2, return");
  });
});
