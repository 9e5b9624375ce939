const rows = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const [[n], ...rest] = rows.map((row) => row.split(" ").map(Number));

class Game {
  constructor(grid) {
    this.cells = [];
    this.hits = [[], [], [], [], []];
    this.score = 0;
    let [row, column] = [n >> 1, n >> 1];
    for (let leg = 0; leg < 2 * n - 1; leg++) {
      for (let step = 0; step < Math.min((leg >> 1) + 1, n - 1); step++) {
        row += [0, 1, 0, -1][leg % 4];
        column += [-1, 0, 1, 0][leg % 4];
        if (column === n >> 1) this.hits[row < column ? 1 : 2].push(this.cells.length);
        if (row === n >> 1) this.hits[column < row ? 3 : 4].push(this.cells.length);
        this.cells.push(grid[row][column]);
      }
    }
  }

  blizzard(direction, distance) {
    for (const cell of this.hits[direction].slice(0, distance)) {
      if (cell < this.cells.length) this.cells[cell] = 0;
    }
  }

  explode() {
    const marbles = this.cells.filter(Boolean);
    let start = 0;
    for (let end = 1; end <= marbles.length; end++) {
      if (marbles[end] === marbles[start]) continue;
      if (end - start >= 4) {
        this.score += (end - start) * marbles[start];
        marbles.fill(0, start, end);
      }
      start = end;
    }
    this.cells = marbles;
    return marbles.includes(0);
  }

  transform() {
    const pairs = [];
    for (const marble of this.cells) {
      if (pairs.at(-1) === marble) pairs[pairs.length - 2]++;
      else pairs.push(1, marble);
    }
    this.cells = pairs.slice(0, n * n - 1);
  }
}

const game = new Game(rest.slice(0, n));
for (const [direction, distance] of rest.slice(n)) {
  game.blizzard(direction, distance);
  while (game.explode());
  game.transform();
}
console.log(game.score);
