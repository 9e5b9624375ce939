import { expect, test, vi } from "vitest";
import { inputsOfCheck } from "../../../scripts/bench/inputs.ts";
import { cast, new_board, seek, snapshot, solve, step } from "../../pkg/blizzard.js";
import initJudge from "../../pkg/internal_tools.js";
import { data, program } from "../data.ts";

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

test("a board steps, seeks and casts", () => {
  const board = new_board(data("cases/sample-1.in"));
  expect(step(board)).toEqual([
    { kind: "blizzard", wave: 0, points: 0 },
    { kind: "slide", wave: 0, points: 0 },
    { kind: "explode", wave: 1, points: 23 },
    { kind: "slide", wave: 1, points: 0 },
    { kind: "explode", wave: 2, points: 5 },
    { kind: "slide", wave: 2, points: 0 },
    { kind: "transform", wave: 0, points: 0 },
  ]);
  expect(step(board)).toBeUndefined();
  expect(snapshot(board)).toMatchObject({
    size: 7,
    rules: "boj",
    score: 28,
    exploded: [5, 4, 5],
    turn: 1,
    warnings: [],
  });

  seek(board, 0);
  expect(snapshot(board).grid[1]).toEqual([3, 2, 1, 3, 2, 3, 0]);
  expect(snapshot(board).line.slice(0, 4)).toEqual([1, 2, 3, 2]);
  expect(cast(board, "left", 0).map(({ kind }) => kind)).toEqual([
    "blizzard",
    "slide",
    "transform",
  ]);
  expect(snapshot(board).casts).toEqual([{ direction: "up", distance: 0 }]);
  expect(snapshot(board).warnings).toMatchObject([{ code: "zero-distance", level: "warning" }]);
});

test("options pick the rules and the case", () => {
  expect(solve(data("cases/codetree-rules.in"), { rules: "codetree" })).toBe(53);
  const two = data("pastes/two-cases.txt");
  expect([solve(two), solve(two, { case: 1 })]).toEqual([27, 28]);
  expect(snapshot(new_board(two)).warnings).toMatchObject([{ code: "several-cases" }]);
  expect(thrownBy(() => solve(two, { case: 2 })).code).toBe("no-such-case");
});

test("bad text throws an Error with a code and a place", () => {
  const error = thrownBy(() => new_board(data("pastes/marble-four.txt")));
  expect(error).toBeInstanceOf(Error);
  expect({ ...error }).toMatchObject({ code: "bad-marble", line: 3, column: 1 });
});

test("no argument breaks a board", () => {
  const text = data("cases/sample-4.in");
  const board = new_board(text);
  step(board);
  const before = snapshot(board);
  for (const odd of [
    -1,
    1.5,
    2 ** 32,
    1e300,
    Number.NaN,
    Infinity,
    "1",
    "",
    "\ud800",
    {},
    [],
    true,
    1n,
    Symbol("odd"),
  ]) {
    const calls = [
      () => cast(board, odd, 1),
      () => cast(board, "up", odd),
      () => seek(board, odd),
      () => new_board(odd),
      () => solve(text, { rules: odd }),
      () => solve(text, { case: odd }),
    ];
    for (const call of calls)
      expect(thrownBy(call)?.code, `${call} with ${String(odd)}`).toMatch(/^[a-z-]+$/);
  }
  expect(snapshot(board)).toEqual(before);
});

test("the wasm engine agrees with a plain solution after every cast", async () => {
  const source = program("plain.js", [
    "line = pairs.slice(0, n * n - 1);",
    "line = pairs.slice(0, n * n - 1); seen.push({ line, score });",
  ]);
  const plain = new Function("require", "console", "seen", source);
  await initJudge();
  for (const [index, text] of inputsOfCheck().entries()) {
    if (Number.parseInt(text, 10) > 25 && index % 8 > 0) continue;
    const board = new_board(text);
    const expected = [];
    const actual = [];
    plain(() => ({ readFileSync: () => text }), { log() {} }, expected);
    while (step(board)) actual.push({ line: snapshot(board).line, score: snapshot(board).score });
    expect(JSON.stringify(actual), text).toBe(JSON.stringify(expected));
    seek(board, 0);
    const [{ direction, distance }] = snapshot(board).casts;
    expect(
      cast(board, direction, distance).reduce((sum, phase) => sum + phase.points, 0),
      text,
    ).toBe(expected[0].score);
  }
});

test("what may not be meant is warned of on the console, and the call still works", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const sample = data("cases/sample-1.in");
  expect(solve(sample, { rules: "boj", case: 0 })).toBe(28);
  expect(warn).not.toHaveBeenCalled();
  expect(solve(sample, { rule: "codetree" })).toBe(28);
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining('the option "rule" is ignored'));
  expect(solve(`${sample.split("\n").slice(1, 8).join("\n")}\nsouth twice`)).toBe(0);
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining("there are no casts"));
  warn.mockRestore();
});
