// Where the line lies on a canvas. The spiral and the flat strip show the same motion through this.

import { internal_places } from "../../../pkg/blizzard.js";

export type Context = CanvasRenderingContext2D;

/** Zoom 1 shows the whole board; x and y are the cells from the shark to the view's centre. */
export interface Camera {
  zoom: number;
  x: number;
  y: number;
}

export const WHOLE_BOARD: Camera = { zoom: 1, x: 0, y: 0 };

/** Smaller than on the screen, since a saved picture can be enlarged. */
export const SMALLEST_SAVED_NUMERAL = 9;

/** All lengths are in device pixels. */
export abstract class Track {
  /** The result of the last `locate`: one call a marble is too many to make an object for each. */
  x = 0;
  y = 0;
  readonly capacity: number;
  /** The height of the smallest numeral that a marble may show. */
  smallestNumeral: number;

  constructor(
    readonly size: number,
    readonly width: number,
    readonly height: number,
    /** The distance between two cells. */
    readonly pitch: number,
    /** Device pixels to one CSS pixel. */
    readonly density: number,
  ) {
    this.capacity = size * size - 1;
    this.smallestNumeral = 12 * density;
  }

  /** Finds an index of the line, whole or not, and says whether it is in view. -1 is the shark. */
  abstract locate(index: number): boolean;

  /** No index outside these is in view. */
  get extent(): [from: number, to: number] {
    return [-1, Infinity];
  }

  protected place(x: number, y: number): boolean {
    const { pitch } = this;
    this.x = x;
    this.y = y;
    return x > -pitch && y > -pitch && x < this.width + pitch && y < this.height + pitch;
  }
}

/** Past the last cell a marble rolls this far, then falls. */
const LEDGE = 0.68;
/** Room round the grid for the outer wall and for what falls, in cells. */
const MARGIN = 0.42;
const fallen = (beyond: number) => Math.max(0, beyond - LEDGE * 0.8) * 0.55;

interface Spiral {
  columns: Int16Array;
  rows: Int16Array;
  indexes: Int32Array;
}

/** Enough for every view on the page to find its own size here. */
const MOST_SPIRALS = 4;
const spirals = new Map<number, Spiral>();

/** Each cell's offset from the shark, by its number; and each place's index in the line. */
function spiralOf(size: number): Spiral {
  const known = spirals.get(size);
  if (known) return known;
  const cells = size * size;
  const centre = size >> 1;
  const columns = new Int16Array(cells);
  const rows = new Int16Array(cells);
  const indexes = new Int32Array(cells).fill(-1);
  internal_places(size).forEach((place, index) => {
    columns[index + 1] = (place % size) - centre;
    rows[index + 1] = Math.floor(place / size) - centre;
    indexes[place] = index;
  });
  if (spirals.size === MOST_SPIRALS) spirals.clear();
  const spiral = { columns, rows, indexes };
  spirals.set(size, spiral);
  return spiral;
}

export class SpiralTrack extends Track {
  readonly sharkX: number;
  readonly sharkY: number;
  readonly #spiral: Spiral;

  constructor(size: number, side: number, density: number, camera: Camera) {
    super(size, side, side, (side * camera.zoom) / (size + 2 * MARGIN), density);
    this.sharkX = side / 2 - camera.x * this.pitch;
    this.sharkY = side / 2 - camera.y * this.pitch;
    this.#spiral = spiralOf(size);
  }

  locate(index: number): boolean {
    const { columns, rows } = this.#spiral;
    const cell = Math.min(Math.floor(index) + 1, this.capacity);
    const beyond = index + 1 - cell;
    const column = columns[cell] as number;
    const row = rows[cell] as number;
    if (cell === this.capacity) {
      return this.locateOffset(column - Math.min(beyond, LEDGE), row + fallen(beyond));
    }
    return this.locateOffset(
      column + ((columns[cell + 1] as number) - column) * beyond,
      row + ((rows[cell + 1] as number) - row) * beyond,
    );
  }

  locateOffset(column: number, row: number): boolean {
    return this.place(this.sharkX + column * this.pitch, this.sharkY + row * this.pitch);
  }

  /** The offset from the shark of the cell at a point. */
  offsetAt(x: number, y: number): [column: number, row: number] {
    return [Math.round((x - this.sharkX) / this.pitch), Math.round((y - this.sharkY) / this.pitch)];
  }

  /** -1 for the shark, and nothing outside the grid. */
  indexAt(column: number, row: number): number | undefined {
    const centre = this.size >> 1;
    if (Math.abs(column) > centre || Math.abs(row) > centre) return undefined;
    return this.#spiral.indexes[(row + centre) * this.size + column + centre];
  }
}

/** The shark before the first cell, and the ledge after the last. */
export const STRIP_EXTRA_CELLS = 2.3;

export class StripTrack extends Track {
  /** How many cells the view has moved along. */
  scroll = 0;

  get cellsInView(): number {
    return this.width / this.pitch;
  }

  get longestScroll(): number {
    return Math.max(0, this.capacity + STRIP_EXTRA_CELLS - this.cellsInView);
  }

  override get extent(): [from: number, to: number] {
    return [
      this.scroll - 4,
      this.scroll < this.longestScroll - 2
        ? this.scroll + this.cellsInView + 4
        : this.capacity + 20,
    ];
  }

  get #firstX(): number {
    const spare = Math.max(0, this.cellsInView - this.capacity - STRIP_EXTRA_CELLS);
    return (1.65 + spare / 2 - this.scroll) * this.pitch;
  }

  locate(index: number): boolean {
    const beyond = Math.max(0, index - this.capacity + 1);
    const x = this.#firstX + (index - beyond + Math.min(beyond, LEDGE * 1.3)) * this.pitch;
    return this.place(x, this.height * 0.42 + fallen(beyond) * this.pitch);
  }

  indexAt(x: number): number | undefined {
    const index = Math.round((x - this.#firstX) / this.pitch);
    return index >= 0 && index < this.capacity ? index : undefined;
  }
}
