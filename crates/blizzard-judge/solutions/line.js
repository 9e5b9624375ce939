const text = require("node:fs").readFileSync(0, "utf8").trim();
const rows = text.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
const [n, m] = rows[0];
const board = rows.slice(1, n + 1);
// cells[i] is the row and column of cell i + 1 of the spiral.
const cells = [];
// indexOf[r][c] is the i of that cell.
const indexOf = board.map(() => Array(n).fill(0));
// line[i] is the marble in cells[i], or 0.
// The line can be shorter than the spiral.
let line = [];
// exploded[k] counts the marbles numbered k that have scored.
const exploded = [0, 0, 0, 0];

// Fill cells, from the cell left of the shark to the top left corner.
function spiral() {
  const dr = [0, 1, 0, -1];
  const dc = [-1, 0, 1, 0];
  let r = (n - 1) / 2;
  let c = (n - 1) / 2;
  for (let leg = 0; leg < 2 * n - 1; leg++) {
    for (let k = 0; k <= leg / 2 && k < n - 1; k++) {
      r += dr[leg % 4];
      c += dc[leg % 4];
      cells.push([r, c]);
    }
  }
}

// Set the s cells next to the shark in direction d to 0.
// d is 1 up, 2 down, 3 left, 4 right.
// CodeTree: // d is 0 right, 1 down, 2 left, 3 up.
// CodeTree adds: // Count the marbles that are hit in exploded.
function blizzard(d, s) {
  const dr = [0, -1, 1, 0, 0];
  // CodeTree: const dr = [0, 1, 0, -1];
  const dc = [0, 0, 0, -1, 1];
  // CodeTree: const dc = [1, 0, -1, 0];
  for (let k = 1; k <= s; k++) {
    const i = indexOf[(n - 1) / 2 + dr[d] * k][(n - 1) / 2 + dc[d] * k];
    if (i < line.length) {
      // CodeTree adds: exploded[line[i]]++;
      line[i] = 0;
    }
  }
}

// Drop the zeros from line.
function slide() {
  line = line.filter((marble) => marble !== 0);
}

// Set every run of 4 or more to 0, and count its marbles in exploded.
// Return whether any run exploded.
function explode() {
  let hasExploded = false;
  for (let start = 0, end = 0; start < line.length; start = end) {
    while (end < line.length && line[end] === line[start]) end++;
    if (end - start >= 4) {
      hasExploded = true;
      exploded[line[start]] += end - start;
      line.fill(0, start, end);
    }
  }
  return hasExploded;
}

// Return the score: each marble in exploded is worth its number.
function score() {
  return exploded[1] + 2 * exploded[2] + 3 * exploded[3];
}

// Replace each run by its length and its number.
// Keep at most n * n - 1 marbles.
function transform() {
  const pairs = [];
  for (let start = 0, end = 0; start < line.length; start = end) {
    while (end < line.length && line[end] === line[start]) end++;
    pairs.push(end - start, line[start]);
  }
  line = pairs.slice(0, n * n - 1);
}

spiral();
for (const [i, [r, c]] of cells.entries()) indexOf[r][c] = i;
line = cells.map(([r, c]) => board[r][c]);
for (let turn = 0; turn < m; turn++) {
  const [d, s] = rows[n + 1 + turn];
  blizzard(d, s);
  slide();
  while (explode()) {
    slide();
  }
  transform();
}
console.log(score());
