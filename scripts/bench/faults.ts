// Right solutions in several styles, faults to put into them, and steps to leave out of them.

import { readFileSync } from "node:fs";
import type { Step } from "../../www/pkg/internal_tools.js";

const OWN = "scripts/bench/solutions";
const BASELINES = "crates/blizzard-judge/baselines";

export type Change = readonly [step: Step, from: string, to: string];

export const FAULTS: Record<string, Change[]> = {
  [`${OWN}/grid.py`]: [
    ["blizzard", "range(1, s + 1)", "range(1, s)"],
    ["blizzard", "(0, -1), (0, 1)][d - 1]", "(0, 1), (0, -1)][d - 1]"],
    ["slide", "marbles[i] if i < len(marbles) else 0", "marbles[i] if i < len(marbles) - 1 else 0"],
    ["explode", "len(run) >= 4", "len(run) > 4"],
    ["score", "points += board[r][c]", "points += 1"],
    ["transform", "[len(run), board[r][c]]", "[board[r][c], len(run)]"],
    [
      "transform",
      "pairs[i] if i < len(pairs) else 0",
      "pairs[i] if i < len(pairs) else board[r][c]",
    ],
    ["spiral", "range(2 * n - 1)", "range(2 * n - 2)"],
  ],
  [`${OWN}/queue.py`]: [
    ["blizzard", "ways = [0, 3, 1, 0, 2]", "ways = [0, 1, 3, 0, 2]"],
    ["explode", "                exploded = True", "                pass"],
    ["explode", "if length >= 4:", "if length >= 4 and queue:"],
    ["transform", "len(line) < n * n:", "len(line) < n * n - 2:"],
    ["score", "2 * counts[2]", "counts[2]"],
    ["score", "counts[marble] += length", "counts[marble] += 4"],
  ],
  [`${OWN}/list.py`]: [
    ["blizzard", "at < len(line):", "at < len(line) - 1:"],
    ["explode", "while explode(line):", "for _ in range(3):\n        explode(line)"],
    ["score", "line[start] * (i - start)", "line[start] * 4"],
    ["transform", "out[:n * n - 1]", "out[:n * n]"],
  ],
  [`${BASELINES}/plain.py`]: [
    ["explode", "if length >= 4:", "if length >= 3:"],
    ["transform", "line = pairs[: n * n - 1]", "line = pairs"],
    ["score", "score += length * marble", "score = length * marble"],
    ["spiral", "[(0, -1), (1, 0), (0, 1), (-1, 0)]", "[(0, -1), (-1, 0), (0, 1), (1, 0)]"],
  ],
  [`${OWN}/class.js`]: [
    ["blizzard", "slice(0, distance)", "slice(distance - 1, distance)"],
    ["explode", "end <= marbles.length", "end < marbles.length"],
    ["explode", "marbles.fill(0, start, end)", "marbles.fill(0, start, start + 4)"],
    ["transform", "pairs.slice(0, n * n - 1)", "pairs.slice(0, n * n - 2)"],
    ["score", "(end - start) * marbles[start]", "(end - start) * 2"],
  ],
  [`${BASELINES}/plain.js`]: [
    ["explode", "wave < n * n", "wave < 1"],
    ["blizzard", "[-n, n, -1, 1]", "[n, -n, -1, 1]"],
    ["transform", "runs(line).flat()", "runs(line).slice(0, -1).flat()"],
  ],
  [`${OWN}/Points.java`]: [
    ["blizzard", "k <= s", "k < s"],
    ["explode", "        any = true;", "        any = marble > 1;"],
    ["transform", "pairs.addLast(marble);", "pairs.addFirst(marble);"],
    ["spiral", "{3, 2, 4, 1}", "{3, 1, 4, 2}"],
  ],
  [`${BASELINES}/Main.java`]: [
    ["blizzard", "{-n, n, -1, 1}", "{-n, n, 1, -1}"],
    ["explode", "if (length >= 4)", "if (length >= 4 && start > 0)"],
    ["transform", "Math.min(pairs.size(), n * n - 1)", "Math.min(pairs.size(), n * n - 3)"],
  ],
  [`${OWN}/array.c`]: [
    [
      "explode",
      "while (end < count && line[end] == line[start]) end++;",
      "while (line[end] == line[start]) end++;",
    ],
    ["transform", "size < n * n - 1 ? size : n * n - 1", "size < n * n - 3 ? size : n * n - 3"],
    ["blizzard", "{0, 3, 1, 0, 2}", "{0, 3, 1, 2, 0}"],
    ["score", "(end - start) * line[start]", "(end - start) * line[end]"],
  ],
  [`${OWN}/grid.c`]: [
    ["explode", "for (int k = 0; k < length; k++)", "for (int k = 1; k < length; k++)"],
    ["slide", "int cell = 1; cell < n * n; cell++", "int cell = 1; cell < n * n - 1; cell++"],
  ],
  [`${OWN}/padded.cpp`]: [
    ["slide", "from < n * n - 1", "from < n * n - 2"],
    [
      "transform",
      "cell < n * n - 1; cell++) at(cell)",
      "cell < n * n - 1 && pairs[cell]; cell++) at(cell)",
    ],
  ],
  "crates/blizzard-cli/tests/programs/right.cpp": [
    ["transform", "{length, line[start]}", "{line[start], length}"],
    ["blizzard", "k >= 1; k--", "k > 1; k--"],
  ],
};

/** The changes of a style add up: first the transform is left out, then the explosion too. */
export const UNWRITTEN: Record<string, Change[]> = {
  [`${OWN}/grid.py`]: [
    ["transform", "    transform()\n", ""],
    ["explode", "    while points := explode():\n        score += points\n        slide()\n", ""],
  ],
  [`${OWN}/class.js`]: [["transform", "  game.transform();\n", ""]],
  [`${OWN}/Points.java`]: [["transform", "      transform();\n", ""]],
  [`${OWN}/array.c`]: [
    ["transform", "    transform();\n", ""],
    ["explode", "    while (explode()) compact();\n", ""],
  ],
  [`${OWN}/padded.cpp`]: [
    ["transform", "    split();\n", ""],
    ["explode", "    while (bomb()) pull();\n", ""],
  ],
};

const readStyle = (path: string): string =>
  readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

export function changed(path: string, changes: Change[]): string {
  return changes.reduce((source, [, from, to]) => {
    if (!source.includes(from)) throw new Error(`${path} has no ${from}`);
    return source.replace(from, () => to);
  }, readStyle(path));
}

export function lineOf(path: string, [, from]: Change): number {
  const right = readStyle(path);
  return right.slice(0, right.indexOf(from)).split("\n").length;
}
