// Scans across the holes, lists the ranges that explode, and slides only before the transform.
const data = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = data[0];
const size = n * n - 1;
let line = [];
let place = size / 2;
for (let leg = 1; leg < n; leg++) {
  const sign = leg % 2 === 1 ? 1 : -1;
  for (let i = 0; i < leg; i++) {
    place -= sign;
    line.push(data[place + 2]);
  }
  for (let i = 0; i < leg; i++) {
    place += sign * n;
    line.push(data[place + 2]);
  }
}
while (place > 0) line.push(data[--place + 2]);
let score = 0;

function findRanges() {
  const ranges = [];
  let from = 0;
  let colour = -1;
  let count = 0;
  for (let i = 0; i < size; i++) {
    if (line[i] === 0) continue;
    if (line[i] === colour) {
      count += 1;
    } else {
      if (count >= 4) ranges.push([from, i - 1]);
      from = i;
      colour = line[i];
      count = 1;
    }
  }
  if (count >= 4) ranges.push([from, size - 1]);
  return ranges;
}

function transform() {
  const marbles = line.filter((marble) => marble > 0);
  const next = new Array(size).fill(0);
  let write = 0;
  let count = 0;
  for (let i = 0; i < marbles.length; i++) {
    count += 1;
    if (i === marbles.length - 1 || marbles[i] !== marbles[i + 1]) {
      next[write] = count;
      next[write + 1] = marbles[i];
      write += 2;
      count = 0;
      if (write === size) break;
    }
  }
  line = next;
}

for (let at = size + 3; at < data.length; at += 2) {
  let gap = [7, 3, 1, 5][data[at] - 1];
  let target = -1;
  for (let k = 0; k < data[at + 1]; k++) {
    target += gap;
    gap += 8;
    line[target] = 0;
  }
  while (true) {
    const ranges = findRanges();
    if (ranges.length === 0) break;
    for (const [from, to] of ranges) {
      for (let i = from; i <= to; i++) {
        score += line[i];
        line[i] = 0;
      }
    }
  }
  transform();
}
console.log(score);
