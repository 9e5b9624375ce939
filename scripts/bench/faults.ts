// Right solutions in several styles, and faults to put into them at known lines. The benchmark and
// the tests of locating share them.

import { readFileSync } from "node:fs";

const OWN = "scripts/bench/solutions";
const BASELINES = "crates/blizzard-judge/baselines";

type Edit = readonly [from: string, to: string];

export const STYLES: Record<string, Edit[]> = {
  [`${OWN}/grid.py`]: [
    ["range(1, s + 1)", "range(1, s)"],
    ["(0, -1), (0, 1)][d - 1]", "(0, 1), (0, -1)][d - 1]"],
    ["marbles[i] if i < len(marbles) else 0", "marbles[i] if i < len(marbles) - 1 else 0"],
    ["len(run) >= 4", "len(run) > 4"],
    ["points += board[r][c]", "points += 1"],
    ["[len(run), board[r][c]]", "[board[r][c], len(run)]"],
    ["pairs[i] if i < len(pairs) else 0", "pairs[i] if i < len(pairs) else board[r][c]"],
    ["range(2 * n - 1)", "range(2 * n - 2)"],
  ],
  [`${OWN}/queue.py`]: [
    ["ways = [0, 3, 1, 0, 2]", "ways = [0, 1, 3, 0, 2]"],
    ["                exploded = True", "                pass"],
    ["if length >= 4:", "if length >= 4 and queue:"],
    ["len(line) < n * n:", "len(line) < n * n - 2:"],
    ["2 * counts[2]", "counts[2]"],
    ["counts[marble] += length", "counts[marble] += 4"],
  ],
  [`${BASELINES}/plain.py`]: [
    ["if length >= 4:", "if length >= 3:"],
    ["line = pairs[: n * n - 1]", "line = pairs"],
    ["score += length * marble", "score = length * marble"],
    ["[(0, -1), (1, 0), (0, 1), (-1, 0)]", "[(0, -1), (-1, 0), (0, 1), (1, 0)]"],
  ],
  [`${OWN}/class.js`]: [
    ["slice(0, distance)", "slice(distance - 1, distance)"],
    ["end <= marbles.length", "end < marbles.length"],
    ["marbles.fill(0, start, end)", "marbles.fill(0, start, start + 4)"],
    ["pairs.slice(0, n * n - 1)", "pairs.slice(0, n * n - 2)"],
    ["(end - start) * marbles[start]", "(end - start) * 2"],
  ],
  [`${BASELINES}/plain.js`]: [
    ["wave < n * n", "wave < 1"],
    ["[-n, n, -1, 1]", "[n, -n, -1, 1]"],
    ["runs(line).flat()", "runs(line).slice(0, -1).flat()"],
  ],
  [`${OWN}/Points.java`]: [
    ["k <= s", "k < s"],
    ["        any = true;", "        any = marble > 1;"],
    ["pairs.addLast(marble);", "pairs.addFirst(marble);"],
    ["{3, 2, 4, 1}", "{3, 1, 4, 2}"],
  ],
  [`${BASELINES}/Main.java`]: [
    ["{-n, n, -1, 1}", "{-n, n, 1, -1}"],
    ["if (length >= 4)", "if (length >= 4 && start > 0)"],
    ["Math.min(pairs.size(), n * n - 1)", "Math.min(pairs.size(), n * n - 3)"],
  ],
  [`${OWN}/array.c`]: [
    [
      "while (end < count && line[end] == line[start]) end++;",
      "while (line[end] == line[start]) end++;",
    ],
    ["size < n * n - 1 ? size : n * n - 1", "size < n * n - 3 ? size : n * n - 3"],
    ["{0, 3, 1, 0, 2}", "{0, 3, 1, 2, 0}"],
    ["(end - start) * line[start]", "(end - start) * line[end]"],
  ],
  [`${OWN}/grid.c`]: [
    ["for (int k = 0; k < length; k++)", "for (int k = 1; k < length; k++)"],
    ["int cell = 1; cell < n * n; cell++", "int cell = 1; cell < n * n - 1; cell++"],
  ],
  [`${OWN}/padded.cpp`]: [
    ["from < n * n - 1", "from < n * n - 2"],
    ["cell < n * n - 1; cell++) at(cell)", "cell < n * n - 1 && pairs[cell]; cell++) at(cell)"],
  ],
  "crates/blizzard-cli/tests/programs/right.cpp": [
    ["{length, line[start]}", "{line[start], length}"],
    ["k >= 1; k--", "k > 1; k--"],
  ],
};

export const readStyle = (path: string): string =>
  readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

export function withFault(path: string, [from, to]: Edit): { source: string; line: number } {
  const right = readStyle(path);
  if (!right.includes(from)) throw new Error(`${path} has no ${from}`);
  return {
    source: right.replace(from, () => to),
    line: right.slice(0, right.indexOf(from)).split("\n").length,
  };
}
