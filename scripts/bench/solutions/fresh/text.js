// Keeps the line as a string, and finds its runs with regular expressions.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words[0]);
const m = Number(words[1]);
const half = (n - 1) / 2;

function cellNumber(y, x) {
  const ring = Math.max(Math.abs(y), Math.abs(x));
  const inside = (2 * ring - 1) * (2 * ring - 1);
  if (y === -ring) return inside + 7 * ring - x - 1;
  if (x === ring) return inside + 5 * ring - y - 1;
  if (y === ring) return inside + 3 * ring + x - 1;
  return inside + ring + y - 1;
}

const cells = [];
for (let i = 0; i < n * n; i++) {
  const y = Math.floor(i / n) - half;
  const x = (i % n) - half;
  if (y !== 0 || x !== 0) cells[cellNumber(y, x) - 1] = words[i + 2];
}
let text = cells.join("").replaceAll("0", "");
let total = 0;

function burst(run) {
  if (run.length < 4) return run;
  total += run.length * Number(run[0]);
  return "";
}

for (let turn = 1; turn <= m; turn++) {
  const d = Number(words[n * n + 2 * turn]);
  for (let s = Number(words[n * n + 2 * turn + 1]); s > 0; s--) {
    const step = d % 2 === 0 ? s : -s;
    const cell = d <= 2 ? cellNumber(step, 0) : cellNumber(0, step);
    text = text.slice(0, cell - 1) + text.slice(cell);
  }
  let before = -1;
  while (before !== text.length) {
    before = text.length;
    text = text.replace(/(.)\1*/g, burst);
  }
  text = text.replace(/(.)\1*/g, (run) => run.length + run[0]).slice(0, n * n - 1);
}
console.log(total);
