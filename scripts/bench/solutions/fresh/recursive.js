// Pure functions: peels the grid from the outside, and recurses over waves and casts.
const [[n], ...rest] = require("node:fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((row) => row.split(" ").map(Number));

function peel(rows) {
  if (rows.length === 1) return [];
  const last = rows.length - 1;
  const middle = rows.slice(1, last);
  return [
    ...rows[0],
    ...middle.map((row) => row[last]),
    ...rows[last].toReversed(),
    ...middle.map((row) => row[0]).reverse(),
    ...peel(middle.map((row) => row.slice(1, last))),
  ];
}

function groups(line) {
  const starts = [...line.keys()].filter((i) => i === 0 || line[i - 1] !== line[i]);
  return starts.map((start, i) => line.slice(start, starts[i + 1]));
}

function settle(line, gained) {
  const all = groups(line);
  const long = all.filter((group) => group.length > 3);
  if (long.length === 0) return [all, gained];
  const points = long.reduce((sum, group) => sum + group[0] * group.length, 0);
  return settle([].concat(...all.filter((group) => group.length <= 3)), gained + points);
}

function play(line, casts) {
  if (casts.length === 0 || line.length === 0) return 0;
  const [d, s] = casts[0];
  const offset = [3, -1, -3, 1][d - 1];
  const hit = new Set(Array.from({ length: s }, (_, k) => (k + 1) * (4 * k + 4 + offset)));
  const [left, gained] = settle(
    line.filter((marble, i) => marble > 0 && !hit.has(i + 1)),
    0,
  );
  const kept = left.slice(0, (n * n - 1) / 2);
  const pairs = [].concat(...kept.map((group) => [group.length, group[0]]));
  return gained + play(pairs, casts.slice(1));
}

console.log(play(peel(rest.slice(0, n)).reverse(), rest.slice(n)));
