// Marks holes with -1 on the grid, then slides each marble in by the holes before it.
const data = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let cursor = 0;
const n = data[cursor++];
const m = data[cursor++];
const last = n * n - 1;
const board = [];
for (let i = 0; i < n; i++) {
  board.push(data.slice(cursor, cursor + n));
  cursor += n;
}
const centre = n >> 1;
const ys = [centre];
const xs = [centre];
for (let i = 1; i <= last; i++) {
  const y = ys[i - 1] - centre;
  const x = xs[i - 1] - centre;
  let dy = 0;
  let dx = 0;
  if (y <= x && y <= -x) dx = -1;
  else if (x < 0 && y < -x) dy = 1;
  else if (y > x) dx = 1;
  else dy = -1;
  ys.push(ys[i - 1] + dy);
  xs.push(xs[i - 1] + dx);
}
let result = 0;

function get(i) {
  return board[ys[i]][xs[i]];
}

function set(i, value) {
  board[ys[i]][xs[i]] = value;
}

function slide() {
  let holes = 0;
  for (let i = 1; i <= last; i++) {
    if (get(i) === -1) holes++;
    else if (holes > 0) set(i - holes, get(i));
  }
  for (let i = 0; i < holes; i++) set(last - i, 0);
}

function mark() {
  let any = false;
  let start = 1;
  for (let i = 2; i <= last + 1; i++) {
    if (i <= last && get(i) === get(start)) continue;
    if (get(start) === 0) break;
    if (i - start >= 4) {
      result += get(start) * (i - start);
      for (let j = start; j < i; j++) set(j, -1);
      any = true;
    }
    start = i;
  }
  return any;
}

function regroup() {
  const next = new Array(last + 1).fill(0);
  let index = 1;
  let previous = get(1);
  let count = 1;
  for (let i = 2; i <= last && previous !== 0; i++) {
    if (get(i) === previous) {
      count++;
      continue;
    }
    if (index > last) break;
    next[index++] = count;
    next[index++] = previous;
    previous = get(i);
    count = 1;
  }
  if (previous !== 0 && index < last) {
    next[index] = count;
    next[index + 1] = previous;
  }
  for (let i = 1; i <= last; i++) set(i, next[i]);
}

for (let turn = 0; turn < m; turn++) {
  const d = data[cursor++];
  const s = data[cursor++];
  for (let k = 1; k <= s; k++) {
    if (d === 1) board[centre - k][centre] = -1;
    else if (d === 2) board[centre + k][centre] = -1;
    else if (d === 3) board[centre][centre - k] = -1;
    else board[centre][centre + k] = -1;
  }
  do slide();
  while (mark());
  regroup();
}
console.log(result);
