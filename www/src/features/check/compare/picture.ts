// Both boards as one picture, for a chat or a blog.

import { newContext } from "../../../board/drawing/marbles.ts";
import { font, LIGHT } from "../../../board/drawing/palette.ts";
import { SMALLEST_SAVED_NUMERAL } from "../../../board/drawing/track.ts";
import { h } from "../../../ui/dom.ts";
import { download } from "../../../ui/transfer.ts";
import { drawSide, type Side } from "./drawing.ts";

const DENSITY = 2;
/** In the picture's pixels. */
const WIDTH = 1400;
const SHORT_LIST_WIDTH = 900;
const LONGEST_SHORT_LIST = 12;
const MARGIN = 32;
const TEXT_HEIGHT = 48;

export function savePicture(heading: string, sides: Side[]): void {
  const list = sides[0]?.list;
  const isStacked = list !== undefined;
  const whole = list && list.slots <= LONGEST_SHORT_LIST ? SHORT_LIST_WIDTH : WIDTH;
  const width = isStacked ? whole - 2 * MARGIN : (whole - 3 * MARGIN) / 2;
  const boards = sides.map((side, index) => {
    const canvas = h("canvas");
    drawSide(canvas, side, {
      width,
      density: DENSITY,
      palette: LIGHT,
      smallestNumeral: SMALLEST_SAVED_NUMERAL,
    });
    const left = MARGIN + (isStacked ? 0 : index * (width + MARGIN));
    const top = MARGIN + 2 * TEXT_HEIGHT + (isStacked ? index * (canvas.height + TEXT_HEIGHT) : 0);
    return { title: side.title, canvas, left, top };
  });
  const height = Math.max(...boards.map(({ canvas, top }) => top + canvas.height)) + MARGIN;
  const context = newContext(whole, height);
  context.fillStyle = LIGHT.floor;
  context.fillRect(0, 0, whole, height);
  context.fillStyle = LIGHT.ink;
  context.font = font(30);
  context.fillText(heading, MARGIN, MARGIN + 26, whole - 2 * MARGIN);
  context.font = font(26, 500);
  for (const { title, canvas, left, top } of boards) {
    context.fillText(title, left, top - 10, width);
    context.drawImage(canvas, left, top);
  }
  context.canvas.toBlob((file) => file && download("blizzard-boards.png", file, file.type));
}
