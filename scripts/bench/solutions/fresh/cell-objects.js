// A class for the board, whose cells are objects. A queue of empty cells drives the slide.
class Board {
  constructor(size, numbers) {
    this.size = size;
    this.cells = numbers.map((marble) => ({ marble }));
    this.track = [];
    this.score = 0;
    let index = (size * size - 1) / 2;
    let length = 1;
    let sign = -1;
    while (index > 0) {
      for (let i = 0; i < length && index > 0; i++) {
        index += sign;
        this.track.push(this.cells[index]);
      }
      for (let i = 0; i < length && index > 0; i++) {
        index -= sign * size;
        this.track.push(this.cells[index]);
      }
      length += 1;
      sign = -sign;
    }
  }

  freeze(direction, distance) {
    let row = this.size >> 1;
    let column = row;
    for (let left = distance; left > 0; left--) {
      if (direction === 1) row--;
      if (direction === 2) row++;
      if (direction === 3) column--;
      if (direction === 4) column++;
      this.cells[row * this.size + column].marble = 0;
    }
  }

  slide() {
    const empty = [];
    let front = 0;
    for (const cell of this.track) {
      if (cell.marble === 0) {
        empty.push(cell);
      } else if (front < empty.length) {
        empty[front++].marble = cell.marble;
        cell.marble = 0;
        empty.push(cell);
      }
    }
  }

  groups() {
    const found = [];
    let start = 0;
    for (let i = 0; i < this.track.length; i++) {
      const marble = this.track[i].marble;
      if (marble === 0) break;
      if (i + 1 < this.track.length && this.track[i + 1].marble === marble) continue;
      found.push({ start, stop: i + 1, marble });
      start = i + 1;
    }
    return found;
  }

  explode() {
    let hasExploded = false;
    for (const { start, stop, marble } of this.groups()) {
      if (stop - start < 4) continue;
      for (let i = start; i < stop; i++) this.track[i].marble = 0;
      this.score += (stop - start) * marble;
      hasExploded = true;
    }
    return hasExploded;
  }

  transform() {
    let at = 0;
    for (const { start, stop, marble } of this.groups()) {
      if (at + 1 >= this.track.length) return;
      this.track[at].marble = stop - start;
      this.track[at + 1].marble = marble;
      at += 2;
    }
    while (at < this.track.length && this.track[at].marble > 0) this.track[at++].marble = 0;
  }
}

const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [size, casts] = numbers.splice(0, 2);
const board = new Board(size, numbers.splice(0, size * size));
for (let i = 0; i < casts; i++) {
  board.freeze(numbers[2 * i], numbers[2 * i + 1]);
  board.slide();
  while (board.explode()) board.slide();
  board.transform();
}
console.log(board.score);
