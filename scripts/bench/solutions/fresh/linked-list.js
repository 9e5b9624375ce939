// Links the cells both ways, and cuts out what is hit or explodes.
const input = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = input[0];
const end = n * n;
const centre = (end - 1) / 2;
const value = new Array(end + 1).fill(0);
const next = new Array(end + 1).fill(0);
const previous = new Array(end + 1).fill(0);
const cellAt = new Array(end).fill(0);
let count = 0;
let points = 0;

let position = centre;
let number = 0;
function walk(step, times) {
  for (let i = 0; i < times; i++) {
    position += step;
    number++;
    cellAt[position] = number;
    value[number] = input[position + 2];
    if (value[number] !== 0) count++;
  }
}
for (let side = 2; side < n; side += 2) {
  walk(-1, 1);
  walk(n, side - 1);
  walk(1, side);
  walk(-n, side);
  walk(-1, side);
}

function link(a, b) {
  next[a] = b;
  previous[b] = a;
}

function wave() {
  const doomed = [];
  let first = next[0];
  while (first !== end) {
    let last = first;
    let length = 1;
    while (next[last] !== end && value[next[last]] === value[first]) {
      last = next[last];
      length++;
    }
    if (length >= 4) {
      doomed.push([first, last]);
      points += length * value[first];
    }
    first = next[last];
  }
  for (const [from, to] of doomed) link(previous[from], next[to]);
  return doomed.length;
}

function transform() {
  const pairs = [];
  let length = 0;
  for (let node = next[0]; node !== end; node = next[node]) {
    length++;
    if (value[next[node]] !== value[node]) {
      pairs.push(length, value[node]);
      length = 0;
    }
  }
  count = Math.min(pairs.length, end - 1);
  for (let i = 0; i < count; i++) value[i + 1] = pairs[i];
}

for (let turn = 0; turn < input[1]; turn++) {
  for (let i = 0; i < count; i++) link(i, i + 1);
  link(count, end);
  const step = [0, -n, n, -1, 1][input[end + 2 + turn * 2]];
  for (let k = 1; k <= input[end + 3 + turn * 2]; k++) {
    const node = cellAt[centre + step * k];
    if (node > count) break;
    link(previous[node], next[node]);
  }
  while (wave() > 0);
  transform();
}
console.log(points);
