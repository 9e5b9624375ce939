// A few whole checks through the page's loop. The judge's own tests have the many kinds of result.

import { expect, test } from "vitest";
import { program } from "../data.ts";
import { blocksOf, check } from "./host.ts";
import { forwardRejections } from "./rejections.ts";

forwardRejections();

const ONE_WAVE = program("plain.js", ["wave < n * n", "wave < 1"]);
const findingsIn = (description) =>
  blocksOf(description).flatMap((it) => (it.kind === "finding" ? it.id : []));

test("a wrong answer is named, traced and played", async () => {
  const edit = ["if length >= 4:", "if length >= 3:"];
  const source = program("plain.py", edit);
  const description = await check(source, "python");
  expect(description).toMatchObject({ verdict: "wrong-answer", isOver: true, rules: "boj" });
  expect(findingsIn(description)).toEqual(["threshold-three"]);
  expect(description.lines.map((line) => source.split("\n")[line - 1].trim())).toContain(edit[1]);
  expect(blocksOf(description).map((it) => it.kind)).toContain("playback");
  expect(await check(source, "python", { lanes: 2 })).toEqual(description);
});

test("a pass is timed beside a plain solution", async () => {
  const { verdict, blocks } = await check(program("plain.js"), "javascript", { cases: 12 });
  expect(verdict).toBe("passed");
  expect(blocks.find((it) => it.id === "slowest").text.en).toMatch(/times as long as a plain/);
});

test("code that only looks like C is read as C++", async () => {
  const text =
    '#include <stdio.h>\nint main() {\n  int *none = new int(7);\n  printf("%d", *none);\n}';
  const description = await check(text, "c", { source: { text, language: "c", mayBeCpp: true } });
  expect(description).toMatchObject({ verdict: "wrong-answer", language: "cpp" });
});

test("a JavaScript loop without end is stopped by its count of turns, at its lines", async () => {
  const hang = ["  const pairs =", "  while (line.length === 0) {}\n  const pairs ="];
  const source = program("plain.js", hang);
  const stops = [];
  const { verdict, lines } = await check(source, "javascript", {}, ({ task }, { outcome }) => {
    if (task.kind === "run" && outcome.ran.stopped && task.request.mostTurns)
      stops.push(outcome.ran.turns >= task.request.mostTurns);
  });
  expect(verdict).toBe("timeout");
  expect(lines.map((line) => source.split("\n")[line - 1])).toEqual([hang[1].split("\n")[0]]);
  expect(new Set(stops)).toEqual(new Set([true]));
});

test.each([
  [program("plain.js"), undefined, "Stopped. Right on 30 inputs so far, which is not a pass."],
  [ONE_WAVE, "wrong-answer", "Wrong answer"],
])("a stop keeps what was found so far: %#", async (source, verdict, name) => {
  const stopping = new AbortController();
  let runs = 0;
  const description = await check(source, "javascript", { signal: stopping.signal }, ({ task }) => {
    if (task.kind === "run" && ++runs === 30) stopping.abort();
  });
  expect([description.verdict, description.name.en]).toEqual([verdict, name]);
});

test("JavaScript that ends on no input has a limit on its turns", async () => {
  const limits = new Set();
  const note = ({ task }) => task.kind === "run" && limits.add(task.request.mostTurns);
  const { verdict, lines } = await check("\nfor (;;);", "javascript", {}, note);
  expect({ verdict, lines, limits }).toEqual({
    verdict: "timeout",
    lines: [2],
    limits: new Set([1e8, 1e7, 1e6]),
  });
});
