// Where the items of a program's list lie on a canvas: in rows, as in a text.

import { Track } from "../../../board/drawing/track.ts";

/** In CSS pixels. */
const WIDEST_PITCH = 34;
const NARROWEST_PITCH = 22;
const INDEX_HEIGHT = 14;

export class ListTrack extends Track {
  readonly columns: number;
  /** With the room for the indexes above the marbles. */
  readonly rowHeight: number;

  /** `slots` can be more than the board holds. */
  constructor(size: number, slots: number, width: number, density: number) {
    const rows = Math.ceil(slots / Math.max(1, Math.floor(width / (NARROWEST_PITCH * density))));
    const columns = Math.ceil(slots / rows);
    const pitch = Math.min(WIDEST_PITCH * density, width / columns);
    const rowHeight = pitch + (INDEX_HEIGHT + 3) * density;
    super(size, width, Math.ceil(rows * rowHeight), pitch, density);
    this.columns = columns;
    this.rowHeight = rowHeight;
  }

  locate(index: number): boolean {
    const top = Math.floor(index / this.columns) * this.rowHeight + INDEX_HEIGHT * this.density;
    return this.place(((index % this.columns) + 0.5) * this.pitch, top + this.pitch / 2);
  }
}
