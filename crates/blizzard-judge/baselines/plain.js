const numbers = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const [n, m, ...rest] = numbers.map(Number);
const centre = (n * n - 1) / 2;

const spiral = [];
for (let leg = 0, place = centre; leg < 2 * n - 1; leg++) {
  for (let step = 0; step < Math.min((leg >> 1) + 1, n - 1); step++) {
    place += [-1, n, 1, -n][leg % 4];
    spiral.push(place);
  }
}
let line = spiral.map((place) => rest[place]).filter((marble) => marble);

function runs(marbles) {
  const found = [];
  for (const marble of marbles) {
    if (found.at(-1)?.[1] === marble) found.at(-1)[0]++;
    else found.push([1, marble]);
  }
  return found;
}

let score = 0;
for (let turn = 0; turn < m; turn++) {
  const [direction, distance] = rest.slice(n * n + 2 * turn);
  const hit = new Set();
  for (let k = 1; k <= distance; k++) hit.add(centre + k * [-n, n, -1, 1][direction - 1]);
  line = line.filter((_, index) => !hit.has(spiral[index]));
  for (let wave = 0; wave < n * n; wave++) {
    const kept = [];
    for (const [length, marble] of runs(line)) {
      if (length >= 4) score += length * marble;
      else kept.push(...Array(length).fill(marble));
    }
    if (kept.length === line.length) break;
    line = kept;
  }
  const pairs = runs(line).flat();
  line = pairs.slice(0, n * n - 1);
}
console.log(score);
