// Keeps the line as a list of runs.
const data = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m] = data;
const limit = n * n - 1;
let runs = [];
let score = 0;

function append(list, colour, count) {
  if (count === 0) return;
  if (list.length > 0 && list[list.length - 1].colour === colour) {
    list[list.length - 1].count += count;
  } else {
    list.push({ colour, count });
  }
}

function read(row, column) {
  const colour = data[2 + row * n + column];
  if (colour > 0) append(runs, colour, 1);
}

const mid = Math.floor(n / 2);
for (let ring = 1; ring <= mid; ring++) {
  for (let row = mid - ring + 1; row <= mid + ring; row++) read(row, mid - ring);
  for (let column = mid - ring + 1; column <= mid + ring; column++) read(mid + ring, column);
  for (let row = mid + ring - 1; row >= mid - ring; row--) read(row, mid + ring);
  for (let column = mid + ring - 1; column >= mid - ring; column--) read(mid - ring, column);
}

function blizzard(d, s) {
  const turn = [3, -1, -3, 1][d - 1];
  const next = [];
  let k = 1;
  let end = 0;
  for (const run of runs) {
    end += run.count;
    let left = run.count;
    while (k <= s && 4 * k * k + turn * k <= end) {
      left--;
      k++;
    }
    append(next, run.colour, left);
  }
  runs = next;
}

function explode() {
  const next = [];
  let gained = 0;
  for (let i = 0; i < runs.length; i++) {
    if (runs[i].count > 3) gained += runs[i].count * runs[i].colour;
    else append(next, runs[i].colour, runs[i].count);
  }
  runs = next;
  score += gained;
  return gained > 0;
}

function change() {
  const next = [];
  let used = 0;
  for (let i = 0; i < runs.length; i++) {
    if (used >= limit) break;
    append(next, runs[i].count, 1);
    append(next, runs[i].colour, 1);
    used += 2;
  }
  runs = next;
}

let at = 2 + n * n;
for (let turn = 0; turn < m && runs.length > 0; turn++) {
  blizzard(data[at], data[at + 1]);
  at += 2;
  let again = true;
  while (again && runs.length > 0) again = explode();
  change();
}
console.log(score);
