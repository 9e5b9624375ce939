// From a program to its lines: the real runtimes' traces, read by the judge.

import { basename, extname } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { readStyle, STYLES, withFault } from "../../../scripts/bench/faults.ts";
import { findJdk } from "../../../scripts/jdk.js";
import init, * as judge from "../../pkg/internal_tools.js";
import { START } from "../../src/runtimes/all.ts";
import { RUNTIME_OF } from "../../src/runtimes/languages.ts";
import { data } from "../data.ts";
import { assetsIn, FOLDERS, javaAssets } from "./assets.ts";
import { forwardRejections } from "./rejections.ts";

const LANGUAGES = {
  ".py": "python",
  ".js": "javascript",
  ".java": "java",
  ".c": "c",
  ".cpp": "cpp",
};
/** Faults whose line is not marked, by what they put in. The benchmark counts them. */
const MISSED = ["slice(distance - 1, distance)", "wave < 1", "k < s", "        any = marble > 1;"];
const runtimes = {};

beforeAll(() => init());
forwardRejections();

const assetsOf = (name) => (name === "java" ? javaAssets() : assetsIn(FOLDERS[name] ?? ""));

async function prepare(path, source) {
  const language = LANGUAGES[extname(path)];
  const name = RUNTIME_OF[language];
  runtimes[name] ??= await START[name](assetsOf(name));
  const { build } = await runtimes[name].compile(source, language);
  const [run, trace] = [await runtimes[name].load(build), await runtimes[name].trace(build)];
  const record = (input) => trace({ input, hasInputFile: true, limit: 60_000 }, 400_000);
  const locator = new judge.InternalLocator("boj", source);
  for (const { input } of judge.internal_probes("boj")) {
    const probe = await record(input);
    if (!probe.trace.isCut) locator.add_probe(input, probe, probe.trace.names, probe.trace.events);
  }
  async function walk(input, findings = [], fit = "alone") {
    const traced = await record(input);
    return locator.walk(input, traced, traced.trace.names, traced.trace.events, findings, fit);
  }
  async function locate() {
    const check = new judge.InternalCheck(
      "boj",
      false,
      undefined,
      judge.internal_adapt(source, language),
    );
    for (let job = check.next_job(); job; job = check.next_job())
      check.submit(job.id, await run({ ...job, limit: 3000 }));
    const { input } = check.report().counterexamples[0];
    const found = await walk(input);
    const other = !found.fault && locator.telling_probe()?.input;
    return other ? { input: other, ...(await walk(other)) } : { input, ...found };
  }
  return { walk, locate };
}

// Compiling is slow, so the benchmark has the other styles of C and C++.
const isLeftOut = (path) => /grid\.c$|right\.cpp$/.test(path);

for (const [path, faults] of Object.entries(STYLES).filter(([path]) => !isLeftOut(path))) {
  const style = test.skipIf(path.endsWith(".java") && !findJdk() && !process.env.CI);

  style(`${basename(path)} is followed, and never told of a wrong board`, async () => {
    const { walk } = await prepare(path, readStyle(path));
    for (const input of judge.internal_pack("boj")) {
      const { fault, boards } = await walk(input);
      expect(fault, input).toBeUndefined();
      expect(
        boards.flatMap((it) => it.steps.flatMap((step) => step.differing)),
        input,
      ).toEqual([]);
    }
    expect((await walk(data("cases/sample-1.in"))).furthest).toBeGreaterThan(4);
  });

  // Each fault in C or C++ takes two compiles.
  const tried = /\.c(pp)?$/.test(path) ? faults.slice(0, 1) : faults;
  for (const edit of tried.filter(([, to]) => !MISSED.includes(to)))
    style(`${basename(path)} with ${edit[1].trim()} has that line marked`, async () => {
      const { source, line } = withFault(path, edit);
      const { input, fault } = await (await prepare(path, source)).locate();
      expect(fault?.lines, input).toContain(line);
      expect(fault.lines.length, input).toBeLessThan(30);
    });
}

const GRID = "scripts/bench/solutions/grid.py";
const gridWith = (edit) => prepare(GRID, withFault(GRID, edit).source);

test("a slide that stops one cell early is not blamed on the spiral", async () => {
  const { walk, locate } = await gridWith(["i < len(marbles) else", "i < len(marbles) - 1 else"]);
  const { fault } = await walk((await locate()).input, ["last-cell-unread"]);
  expect(fault.cause).toMatchObject({ kind: "board", phase: "slide", cast: 1 });
  expect(fault.contradicted).toEqual(["last-cell-unread"]);
});

test("a wrong spiral is told by the cell at which it leaves the true one", async () => {
  const { walk } = await gridWith(["range(2 * n - 1)", "range(2 * n - 2)"]);
  const { fault } = await walk(judge.internal_probes("boj")[0].input);
  expect(fault.cause).toMatchObject({ kind: "spiral", right: { cell: 21, row: 1, column: 4 } });
});

const LEG = "min(leg // 2 + 1, n - 1)";
const LONG_LEG = [LEG, "leg // 2 + 1"];

test.each([
  ["one cell too long", LONG_LEG, "past"],
  ["one leg too long", ["2 * n - 1", "2 * n"], "past"],
  ["two legs too short", ["2 * n - 1", "2 * n - 3"], 5],
  ["off the board", [LEG, "(leg + 1) // 2 + 1"], 3],
  ["off the board at once", [LEG, "leg + 1"], 3],
])("a spiral that is %s is blamed, and not the code that uses it", async (_, edit, cell) => {
  const { input, fault } = await (await gridWith(edit)).locate();
  expect(fault?.cause, input).toMatchObject({ kind: "spiral", variable: "order" });
  const { right } = fault.cause;
  expect(right.row ? right.cell : "past", input).toBe(cell);
  expect(fault.lines, input).toContain(withFault(GRID, edit).line);
});

test("an entry past the last cell is not blamed if nothing reads it", async () => {
  const { source } = withFault(GRID, LONG_LEG);
  const unread = source
    .replace(/(in |enumerate\()order/g, "$1order[:-1]")
    .replace("[len(run), board[r][c]]", "[board[r][c], len(run)]");
  const { walk } = await prepare(GRID, unread);
  for (const { input } of judge.internal_probes("boj"))
    expect((await walk(input)).fault?.cause, input).toMatchObject({ phase: "transform" });
});

const QUEUE = "scripts/bench/solutions/queue.py";
const READ_LINE = "line = [0] + [rows[r][c] for r, c in order]\n";
/** Walks one step too far, and reads that cell too. */
const longQueue = (trim) =>
  readStyle(QUEUE)
    .replace("dr, dc =", "order = []\ndr, dc =")
    .replace("line[cell] = rows[r][c]", "order.append((r, c))")
    .replace("ways =", `order.append((0, -1))\n${READ_LINE}${trim}\nways =`);

test.each([
  ["line.pop()", "[marble, length]"],
  ["line = line[: n * n]", "[marble, length]"],
  ["line.pop()", "[length, marbel]"],
])("an entry past the last cell is not blamed after %s, beside %s", async (trim, pair) => {
  const { locate } = await prepare(QUEUE, longQueue(trim).replace("[length, marble]", pair));
  const { input, fault } = await locate();
  expect(fault?.cause.kind, input).not.toBe("spiral");
});

test("an entry past the last cell is blamed if a line that is read once keeps it", async () => {
  const { input, fault } = await (await prepare(QUEUE, longQueue(""))).locate();
  expect(fault?.cause, input).toMatchObject({ kind: "spiral", variable: "order" });
});

test("an entry past the last cell is not blamed if each slide drops it", async () => {
  const source = withFault(GRID, LONG_LEG)
    .source.replace(/(in |enumerate\()order/g, "$1order[:-1]")
    .replace(
      /marbles = .*/,
      "line = [board[r][c] for r, c in order]\n    line.pop()\n    marbles = [it for it in line if it]",
    )
    .replace("[len(run), board[r][c]]", "[board[r][c], len(run)]");
  const { input, fault } = await (await prepare(GRID, source)).locate();
  expect(fault?.cause, input).toMatchObject({ phase: "transform" });
});

test.each([
  [["[0] * (n * n)\n", "[0] * (n * (n - 1))\n"]],
  [["[0] * (n * n)\n", "[0] * (n * n - 1)\n"]],
  [["= rows[r][c]", "= rows[r][c + 1]"]],
  [["= rows[r][c]", "= rows[r + 1][c]"]],
  [
    ["dr, dc =", "order = [(0, 0)] * (n * n - 1)\ndr, dc ="],
    ["cell += 1", "order[cell] = (r, c)\n        cell += 1"],
    ["= rows[r][c]", "= rows[r][c + 1]"],
  ],
])("a crash while a right spiral is built is not blamed on it: %j", async (...edits) => {
  const source = edits.reduce((code, edit) => code.replace(...edit), readStyle(QUEUE));
  const { input, fault } = await (await prepare(QUEUE, source)).locate();
  expect(fault, input).toBeUndefined();
});

test("a wrong spiral rules out the names of other mistakes, also of a partial diagnosis", async () => {
  const { walk } = await gridWith(["2 * n - 1", "2 * n - 2"]);
  const [{ input }] = judge.internal_probes("boj");
  const { fault } = await walk(input, ["overflow-early", "top-row-unread"], "partly");
  expect(fault.contradicted).toEqual(["overflow-early"]);
});

test("a wrong score beside right boards is told as that", async () => {
  const { fault } = await (await gridWith(["points += board[r][c]", "points += 1"])).locate();
  expect(fault.cause.kind).toMatch(/score|answer/);
});

test.each([
  ["grid.py", "print(score)", "print(scor)"],
  ["grid.py", "    pairs = []", "    pairs = [][0]"],
  ["queue.py", "counts[2]", "counts[4]"],
  ["class.js", "console.log(game.score);", ""],
  ["class.js", "game.score);", "game.score + 1);"],
  ["class.js", " * marbles[start]", ""],
  ["../../../crates/blizzard-judge/baselines/plain.js", "turn < m", "turn < m - 1"],
])("%s with %j as %j is not told that a right board is wrong", async (name, from, to) => {
  const path = `scripts/bench/solutions/${name}`;
  const { walk } = await prepare(path, withFault(path, [from, to]).source);
  const inputs = [{ input: data("cases/sample-1.in") }, ...judge.internal_probes("boj")];
  for (const { input } of inputs) {
    const cause = (await walk(input)).fault?.cause;
    const isSkipped = to.endsWith("m - 1") && cause?.cast === Number(input.split(/\s/)[1]);
    if (!isSkipped) expect(cause?.kind, input + JSON.stringify(cause)).not.toBe("board");
  }
});

test("the first difference is a step at which the named cell is ringed", async () => {
  const early = [
    "enumerate(order):\n        board[r][c] = marbles",
    "enumerate(order[:-1]):\n        board[r][c] = marbles",
  ];
  const { fault, boards } = await (await gridWith(early)).locate();
  expect(boards[0].steps[boards[0].faultStep].differing).toContain(fault.cause.cells[0].cell - 1);
});

test("a last run that explodes after the scan is blamed there, and not at the scan's end", async () => {
  const scan = `def explode() -> int:
    points = start = 0
    for end, (r, c) in enumerate(order):
        first = board[order[start][0]][order[start][1]]
        if board[r][c] == 0:
            break
        if board[r][c] != first:
            if end - start >= 4:
                points += first * (end - start)
                for row, column in order[start:end]:
                    board[row][column] = 0
            start = end
    if end - start >= 4:
        points += first * (end - start)
        for row, column in order[start + 1 : end]:
            board[row][column] = 0
    return points
`;
  const source = readStyle(GRID).replace(/def explode[\s\S]*?return points\n/, scan);
  const { input, fault } = await (await prepare(GRID, source)).locate();
  const line = source.split("\n").findIndex((it) => it.includes("start + 1")) + 1;
  expect(fault.lines, input).toContain(line);
});
