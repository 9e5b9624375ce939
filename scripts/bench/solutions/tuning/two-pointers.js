// A fixed array with a length, and a separate step for the last run.
const data = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = data[0];
const m = data[1];
const total = n * n;
const a = new Int32Array(total);
const b = new Int32Array(total);
const number = new Int32Array(total);
const burst = [0, 0, 0, 0];
let len = 0;

let at = total >> 1;
let cell = 1;
for (let leg = 0; cell < total; leg++) {
  for (let i = 0; i <= leg >> 1 && cell < total; i++) {
    at += [-1, n, 1, -n][leg % 4];
    number[at] = cell;
    a[cell] = data[2 + at];
    if (a[cell] > 0) len = cell;
    cell++;
  }
}

function pull() {
  let write = 1;
  for (let read = 1; read <= len; read++) {
    if (a[read] !== 0) {
      a[write] = a[read];
      write++;
    }
  }
  for (let i = write; i <= len; i++) a[i] = 0;
  len = write - 1;
}

function explode() {
  let found = false;
  let count = 1;
  for (let i = 2; i <= len; i++) {
    if (a[i] === a[i - 1]) {
      count++;
      continue;
    }
    if (count >= 4) {
      burst[a[i - 1]] += count;
      for (let j = i - count; j < i; j++) a[j] = 0;
      found = true;
    }
    count = 1;
  }
  if (count >= 4) {
    burst[a[len]] += count;
    a.fill(0, len - count + 1, len + 1);
    found = true;
  }
  return found;
}

function change() {
  let size = 0;
  let left = 1;
  while (left <= len && size + 2 < total) {
    let right = left;
    while (right < len && a[right + 1] === a[left]) right++;
    b[size + 1] = right - left + 1;
    b[size + 2] = a[left];
    size += 2;
    left = right + 1;
  }
  for (let i = 1; i <= size; i++) a[i] = b[i];
  for (let i = size + 1; i <= len; i++) a[i] = 0;
  len = size;
}

for (let turn = 0; turn < m; turn++) {
  const d = data[2 + total + 2 * turn];
  const s = data[3 + total + 2 * turn];
  for (let k = 1; k <= s; k++) a[number[(total >> 1) + k * [-n, n, -1, 1][d - 1]]] = 0;
  pull();
  while (explode()) pull();
  change();
}
console.log(burst[1] + 2 * burst[2] + 3 * burst[3]);
