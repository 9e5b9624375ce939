// Wrong solutions outside the catalogue: each is an edit of the tests' right JavaScript solution.

const START = "let line = spiral.map((place) => rest[place]).filter((marble) => marble);";
const HIT = "for (let k = 1; k <= distance; k++)";
const AIM = "k * [-n, n, -1, 1][direction - 1]";
const WAVES = "for (let wave = 0; wave < n * n; wave++)";
const BURST = "if (length >= 4) score += length * marble;";
const DONE = "if (kept.length === line.length) break;";
const PAIRS = "const pairs = runs(line).flat();";
const CUT = "line = pairs.slice(0, n * n - 1);";
const PRINT = "console.log(score);";

export const WRONG_SOLUTIONS: Record<string, [from: string, to: string]> = {
  "reads at most 2,000 marbles": [START, `${START} line = line.slice(0, 2000);`],
  "loses cell 2400 of the input": [START, `${START} line = line.slice(0, 2399);`],
  "misreads cell 1234": [START, `${START} if (line.length > 1234) line[1233] = 1;`],
  "has a wrong spiral at N=31": [START, `${START} if (n === 31) line.splice(900, 1);`],
  "plays at most 99 casts": ["turn < m", "turn < Math.min(m, 99)"],
  "skips cast 64": [HIT, `if (turn !== 63) ${HIT}`],
  "reaches at most 23": [HIT, "for (let k = 1; k <= Math.min(distance, 23); k++)"],
  "never hits the outer ring": [HIT, "for (let k = 1; k <= distance && k < n >> 1; k++)"],
  "hits only the furthest cell": [HIT, "for (let k = distance; k <= distance; k++)"],
  "misses the 17th cell to the left": [HIT, `${HIT} if (direction !== 3 || k !== 17)`],
  "swaps left and right": [AIM, "k * [-n, n, 1, -1][direction - 1]"],
  "spares the last marble": [
    "!hit.has(spiral[index])",
    "!hit.has(spiral[index]) || index === line.length - 1",
  ],
  "skips a cast that hits nothing": [
    WAVES,
    `if (!line.length || line.length < [7, 3, 1, 5][direction - 1] - 1) continue; ${WAVES}`,
  ],
  "stops after 2 waves": [WAVES, "for (let wave = 0; wave < 2; wave++)"],
  "stops after N waves": [WAVES, "for (let wave = 0; wave < n; wave++)"],
  "stops after 500 waves": [WAVES, "for (let wave = 0; wave < 500; wave++)"],
  "explodes only runs of exactly 4": [BURST, "if (length === 4) score += length * marble;"],
  "explodes runs of at most 6": [
    BURST,
    "if (length >= 4 && length <= 6) score += length * marble;",
  ],
  "scores at most 6 marbles of a run": [
    BURST,
    "if (length >= 4) score += Math.min(length, 6) * marble;",
  ],
  "removes only 4 of a run": [
    BURST,
    "if (length >= 4) { score += 4 * marble; kept.push(...Array(length - 4).fill(marble)); }",
  ],
  "scores the first wave only": [BURST, "if (length >= 4) score += wave ? 0 : length * marble;"],
  "spares a run that is the whole line": [
    BURST,
    "if (length >= 4 && length < line.length) score += length * marble;",
  ],
  "keeps the line when a wave empties it": [
    DONE,
    "if (kept.length === line.length || !kept.length) break;",
  ],
  "stops exploding below 5 marbles": [DONE, `${DONE} if (kept.length < 5) { line = kept; break; }`],
  "does not transform a single marble": [
    PAIRS,
    "const pairs = line.length === 1 ? line : runs(line).flat();",
  ],
  "does not transform a single run": [
    PAIRS,
    "const pairs = runs(line).length === 1 ? line : runs(line).flat();",
  ],
  "counts the last run one short": [
    PAIRS,
    `${PAIRS} if (pairs.at(-2) > 1) pairs[pairs.length - 2]--;`,
  ],
  "counts the first run one short": [PAIRS, `${PAIRS} if (pairs[0] > 1) pairs[0]--;`],
  "keeps N×N marbles": [CUT, "line = pairs.slice(0, n * n);"],
  "keeps N×N−2 marbles": [CUT, "line = pairs.slice(0, n * n - 2);"],
  "drops overflow from the inside": [CUT, "line = pairs.slice(1 - n * n);"],
  "writes overflow into the last cell": [
    CUT,
    `${CUT} if (pairs.length >= n * n) line[n * n - 2] = pairs.at(-1);`,
  ],
  "keeps at most 2,048 marbles": [CUT, "line = pairs.slice(0, Math.min(2048, n * n - 1));"],
  "keeps at most 2,398 marbles": [CUT, "line = pairs.slice(0, Math.min(2398, n * n - 1));"],
  "stops casting when two marbles are left": [CUT, `${CUT} if (line.length <= 2) break;`],
  "writes 1 as the last length of a full line": [
    CUT,
    `${CUT} if (line.length === n * n - 1) line[n * n - 3] = 1;`,
  ],
  "skips the waves of a late cast left 1": [
    WAVES,
    `if (direction !== 3 || distance > 1 || turn < 3) ${WAVES}`,
  ],
  "explodes one run a wave, the outermost": [
    BURST,
    "if (length >= 4 && kept.length >= runs(line).flatMap(([l, v]) => Array(l).fill(l >= 4 ? 0 : v)).lastIndexOf(0) - length + 1) score += length * marble;",
  ],
  "scores a 3 as 2 after the third wave": [
    BURST,
    "if (length >= 4) score += length * (wave > 2 ? Math.min(marble, 2) : marble);",
  ],
  "transforms a single run twice": [
    CUT,
    `${CUT} if (pairs.length === 2) line = runs(line).flat();`,
  ],
  "stops a long blizzard early on some boards": [
    HIT,
    "for (let k = 1; k <= distance && (k < 6 || line[4 * k * k] !== 3); k++)",
  ],
  "holds the score in 12 bits": [PRINT, "console.log(score % 4096);"],
  "prints nothing for 0": [PRINT, "if (score) console.log(score);"],
};
