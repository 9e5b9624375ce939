// Scans from the tail and splices runs out, then transforms in the same list.
const rows = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const table = rows.map((row) => row.split(" ").map(Number));
const [n, m] = table.shift();
const shark = Math.floor(n / 2);
const indexOf = new Map();
const balls = [];
let score = 0;

let [y, x, dy, dx] = [shark, shark, 0, -1];
indexOf.set(y * n + x, -1);
while (y > 0 || x > 0) {
  y += dy;
  x += dx;
  indexOf.set(y * n + x, balls.length);
  balls.push(table[y][x]);
  if (!indexOf.has((y - dx) * n + x + dy)) [dy, dx] = [-dx, dy];
}
while (balls.length > 0 && balls[balls.length - 1] === 0) balls.pop();

function runStart(last) {
  let first = last;
  while (first > 0 && balls[first - 1] === balls[last]) first--;
  return first;
}

function explode() {
  const before = score;
  for (let last = balls.length - 1; last >= 3; ) {
    const first = runStart(last);
    if (last - first >= 3) {
      score += balls[first] * (last - first + 1);
      balls.splice(first, last - first + 1);
    }
    last = first - 1;
  }
  return score > before;
}

function transform() {
  for (let last = balls.length - 1; last >= 0; ) {
    const first = runStart(last);
    const size = last - first + 1;
    balls.splice(first, size, size, balls[last]);
    last = first - 1;
  }
  if (balls.length > n * n - 1) balls.length = n * n - 1;
}

for (const [d, s] of table.slice(n, n + m)) {
  const step = d > 2 ? 2 * d - 7 : (2 * d - 3) * n;
  let removed = 0;
  for (let k = 1; k <= s; k++) {
    const index = indexOf.get(shark * n + shark + k * step) - removed;
    if (index >= balls.length) break;
    balls.splice(index, 1);
    removed++;
  }
  let isMoving = balls.length > 3;
  while (isMoving) isMoving = explode();
  transform();
}
console.log(score);
