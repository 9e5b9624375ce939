// As in C: arrays of a fixed size, a grid counted from 1, and a 0 that ends the line.
const tokens = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let token = 0;
const N = Number(tokens[token++]);
const M = Number(tokens[token++]);
const map = new Int8Array(2500);
const order = new Int16Array(2500);
const line = new Int8Array(2402);
const temp = new Int8Array(2402);
const counts = new Int32Array(4);

for (let r = 1; r <= N; r++) {
  for (let c = 1; c <= N; c++) map[r * 50 + c] = Number(tokens[token++]);
}
let id = N * N - 1;
for (let low = 1, high = N; low < high; low++, high--) {
  for (let c = low; c < high; c++) order[low * 50 + c] = id--;
  for (let r = low; r < high; r++) order[r * 50 + high] = id--;
  for (let c = high; c > low; c--) order[high * 50 + c] = id--;
  for (let r = high; r > low; r--) order[r * 50 + low] = id--;
}
for (let r = 1; r <= N; r++) {
  for (let c = 1; c <= N; c++) line[order[r * 50 + c]] = map[r * 50 + c];
}

function compact() {
  let top = 0;
  for (let i = 1; i < N * N; i++) {
    const marble = line[i];
    line[i] = 0;
    if (marble !== 0) line[++top] = marble;
  }
}

function bomb() {
  let flag = 0;
  let i = 1;
  while (line[i] !== 0) {
    let j = i + 1;
    while (line[j] === line[i]) j++;
    if (j - i >= 4) {
      counts[line[i]] += j - i;
      flag = 1;
      while (i < j) line[i++] = 0;
    }
    i = j;
  }
  return flag;
}

function split() {
  temp.fill(0);
  let top = 1;
  let same = 1;
  for (let i = 1; line[i] !== 0; i++) {
    if (line[i] === line[i + 1]) {
      same++;
      continue;
    }
    if (top < N * N) temp[top++] = same;
    if (top < N * N) temp[top++] = line[i];
    same = 1;
  }
  for (let i = 1; i < N * N; i++) line[i] = temp[i];
}

for (let t = 0; t < M; t++) {
  const d = Number(tokens[token++]);
  let s = Number(tokens[token++]);
  let place = ((N + 1) / 2) * 51;
  while (s-- > 0) {
    place += [0, -50, 50, -1, 1][d];
    line[order[place]] = 0;
  }
  compact();
  while (bomb() === 1) compact();
  split();
}
let answer = 0;
for (let i = 1; i <= 3; i++) answer += i * counts[i];
console.log(answer);
