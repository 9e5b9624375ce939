// Walks the grid with direction tables, and moves the marbles through a queue.
const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const grid = lines.slice(1, n + 1).map((line) => line.split(" ").map(Number));
const mid = (n - 1) / 2;
const dr = [0, 1, 0, -1];
const dc = [-1, 0, 1, 0];
const path = [];
let score = 0;

function makePath() {
  let r = mid;
  let c = mid;
  let dir = 0;
  let leg = 1;
  while (true) {
    for (let twice = 0; twice < 2; twice++) {
      for (let i = 0; i < leg; i++) {
        r += dr[dir];
        c += dc[dir];
        if (c < 0) return;
        path.push([r, c]);
      }
      dir = (dir + 1) % 4;
    }
    leg++;
  }
}

function collect() {
  const queue = [];
  for (const [r, c] of path) {
    if (grid[r][c] !== 0) queue.push(grid[r][c]);
    grid[r][c] = 0;
  }
  return queue;
}

function spread(queue) {
  for (let i = 0; i < queue.length && i < path.length; i++) {
    grid[path[i][0]][path[i][1]] = queue[i];
  }
}

function explode() {
  let exploded = false;
  let group = [];
  let colour = 0;
  for (const [r, c] of path) {
    if (grid[r][c] === 0) break;
    if (grid[r][c] !== colour) {
      if (group.length >= 4) {
        for (const [y, x] of group) grid[y][x] = 0;
        score += colour * group.length;
        exploded = true;
      }
      group = [];
      colour = grid[r][c];
    }
    group.push([r, c]);
  }
  if (group.length >= 4) {
    for (const [y, x] of group) grid[y][x] = 0;
    score += colour * group.length;
    exploded = true;
  }
  return exploded;
}

function change() {
  const queue = collect();
  if (queue.length === 0) return;
  const next = [];
  let count = 1;
  for (let i = 1; i < queue.length; i++) {
    if (queue[i] === queue[i - 1]) {
      count++;
    } else {
      next.push(count, queue[i - 1]);
      count = 1;
    }
  }
  next.push(count, queue[queue.length - 1]);
  spread(next);
}

makePath();
for (let turn = 0; turn < m; turn++) {
  const [d, s] = lines[n + 1 + turn].split(" ").map(Number);
  const way = [3, 1, 0, 2][d - 1];
  for (let k = 1; k <= s; k++) grid[mid + dr[way] * k][mid + dc[way] * k] = 0;
  spread(collect());
  while (explode()) spread(collect());
  change();
}
console.log(score);
