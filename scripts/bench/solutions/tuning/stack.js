// Pushes the marbles on a stack, and pops each long run.
const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const rows = lines.map((line) => line.split(" ").map(Number));
const [n, m] = rows[0];
let marbles = [];
let answer = 0;

// From the top left inward, turning at a wall or at a cell already seen.
const seen = Array.from({ length: n }, () => new Array(n).fill(-1));
const dy = [0, 1, 0, -1];
const dx = [1, 0, -1, 0];
let y = 0;
let x = 0;
let dir = 0;
for (let index = n * n - 2; index >= 0; index--) {
  seen[y][x] = index;
  if (rows[y + 1][x] !== 0) marbles.push(rows[y + 1][x]);
  const ny = y + dy[dir];
  const nx = x + dx[dir];
  if (ny < 0 || ny >= n || nx < 0 || nx >= n || seen[ny][nx] !== -1) dir = (dir + 1) % 4;
  y += dy[dir];
  x += dx[dir];
}
marbles.reverse();

function blizzard(d, s) {
  for (let k = s; k >= 1; k--) {
    const index = seen[y + [-k, k, 0, 0][d - 1]][x + [0, 0, -k, k][d - 1]];
    if (index < marbles.length) marbles.splice(index, 1);
  }
}

function explode() {
  if (marbles.length < 4) return false;
  const stack = [marbles[0]];
  let same = 1;
  for (let i = 1; i < marbles.length; i++) {
    if (marbles[i] === marbles[i - 1]) {
      same++;
    } else {
      if (same > 3) {
        for (let j = 0; j < same; j++) answer += stack.pop();
      }
      same = 1;
    }
    stack.push(marbles[i]);
  }
  if (same > 3) {
    answer += same * stack[stack.length - 1];
    stack.length -= same;
  }
  const changed = stack.length < marbles.length;
  marbles = stack;
  return changed;
}

function change() {
  const stack = [];
  for (const marble of marbles) {
    const top = stack.length - 1;
    if (top > 0 && stack[top] === marble) {
      stack[top - 1]++;
    } else {
      stack.push(1);
      stack.push(marble);
    }
  }
  while (stack.length >= n * n) stack.pop();
  marbles = stack;
}

for (let i = 1; i <= m; i++) {
  blizzard(rows[n + i][0], rows[n + i][1]);
  while (explode());
  change();
}
console.log(answer);
