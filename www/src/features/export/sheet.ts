// One cast on one sheet: the board after each phase, and under them the same phases as flat lines.

import { currentPalette } from "../../board/canvas.ts";
import { newContext } from "../../board/drawing/marbles.ts";
import { font, type Palette } from "../../board/drawing/palette.ts";
import { ARROWS, drawBoard, drawStrip } from "../../board/drawing/picture.ts";
import { fillPath } from "../../board/drawing/shapes.ts";
import {
  type Context,
  SMALLEST_SAVED_NUMERAL,
  SpiralTrack,
  STRIP_EXTRA_CELLS,
  StripTrack,
  WHOLE_BOARD,
} from "../../board/drawing/track.ts";
import type { Frame, Game } from "../../engine/game.ts";
import { currentWords } from "../../ui/preferences.ts";
import { frameBefore, stretchOf } from "./subjects.ts";
import { toolWords } from "./words.ts";

/** In pixels, two for each of a blog's column. */
const WIDTH = 1600;
const MARGIN = 40;
const INNER = WIDTH - 2 * MARGIN;
const TITLE_HEIGHT = 110;
const HEADING_HEIGHT = 56;
const LINE_HEIGHT = 116;
/** Over this much, a line that goes on fades out. */
const FADE = 70;
const DENSITY = 1.5;
/** A line whose cells would be smaller than the first is cut to cells of the second. */
const SMALLEST_CELL = 18;
const CUT_CELL = 30;
const LARGEST_CELL = 40;
/** A board above this size needs half of the sheet's width. */
const LARGEST_SMALL_BOARD = 15;
/** Of boards. Phones refuse a much taller canvas. */
const MOST_ROWS = 6;
/** The last wave, its slide and the transform. */
const LAST_PHASES = 3;

/** Without a frame, it stands for the phases that are left out. */
interface Panel {
  heading: string;
  frame?: Frame;
}

interface Sheet {
  context: Context;
  size: number;
  palette: Palette;
  showsNumbers: boolean;
}

export function drawSheet(game: Game, cast: number, showsNumbers: boolean): HTMLCanvasElement {
  const words = toolWords();
  const palette = currentPalette();
  const { size } = game;
  const [from, to] = stretchOf(game, cast);
  const columns = columnsFor(size, to - from + 1);
  const panels = panelsOf(game, from, to, columns * MOST_ROWS);
  const side = Math.floor(INNER / columns);
  const linesTop = TITLE_HEIGHT + Math.ceil(panels.length / columns) * (side + HEADING_HEIGHT);
  const context = newContext(WIDTH, linesTop + TITLE_HEIGHT + panels.length * LINE_HEIGHT + MARGIN);
  context.fillStyle = palette.page;
  context.fillRect(0, 0, WIDTH, context.canvas.height);

  const aim = game.outline.casts[cast - 1];
  const title = `${words.cast(cast)}  ${aim ? ARROWS[aim.direction] + aim.distance : ""}`;
  const score = `${currentWords().score.now} ${game.score(from)} → ${game.score(to)}`;
  write(context, title, MARGIN + 16, 82, 46, palette.ink);
  write(context, score, WIDTH - MARGIN - 16, 82, 34, palette.faint, "right");
  write(context, words.asLine, MARGIN + 16, linesTop + 78, 34, palette.ink);

  const sheet = { context, size, palette, showsNumbers };
  drawBoards(sheet, panels, columns, side);
  drawLines(sheet, panels, linesTop + TITLE_HEIGHT);
  return context.canvas;
}

function columnsFor(size: number, panels: number): number {
  if (size > LARGEST_SMALL_BOARD) return 2;
  return panels === 6 ? 3 : 4;
}

/** A long cascade keeps its beginning and its end. */
function panelsOf(game: Game, from: number, to: number, most: number): Panel[] {
  const words = toolWords();
  const phases = (first: number, length: number) =>
    Array.from({ length }, (_, order): Panel => {
      const scene = game.scene(first + order);
      const points = scene.phase.points ? `  +${scene.phase.points}` : "";
      return { heading: words.phase(scene.phase) + points, frame: { scene, progress: 1 } };
    });
  const start = { heading: words.start, frame: frameBefore(game, from) };
  if (to - from < most) return [start, ...phases(from + 1, to - from)];
  const early = most - LAST_PHASES - 2;
  return [
    start,
    ...phases(from + 1, early),
    { heading: words.leftOut(to - from - early - LAST_PHASES) },
    ...phases(to - LAST_PHASES + 1, LAST_PHASES),
  ];
}

function drawBoards(sheet: Sheet, panels: Panel[], columns: number, side: number): void {
  const { context, size, palette, showsNumbers } = sheet;
  // A large board has next to no margin of its own.
  const gap = size > LARGEST_SMALL_BOARD ? 12 : 0;
  const board = newContext(side - 2 * gap);
  const track = new SpiralTrack(size, side - 2 * gap, DENSITY, WHOLE_BOARD);
  track.smallestNumeral = SMALLEST_SAVED_NUMERAL;
  for (const [order, { heading, frame }] of panels.entries()) {
    const left = MARGIN + (order % columns) * side;
    const top =
      TITLE_HEIGHT + Math.floor(order / columns) * (side + HEADING_HEIGHT) + HEADING_HEIGHT;
    if (frame) {
      write(context, heading, left + 16, top - 6, 26, palette.ink, "left", side - 32);
      drawBoard(board, track, { frame, palette, showsNumbers });
      context.drawImage(board.canvas, left + gap, top + gap);
    } else {
      context.roundRect(left + 16, top + 16, side - 32, side - 32, 20);
      fillPath(context, palette.lane);
      write(context, "· · ·", left + side / 2, top + side / 2 - 12, 56, palette.faint, "center");
      write(context, heading, left + side / 2, top + side / 2 + 36, 26, palette.faint, "center");
    }
  }
}

function drawLines(sheet: Sheet, panels: Panel[], firstTop: number): void {
  const { context, size, palette, showsNumbers } = sheet;
  const cells = size * size - 1 + STRIP_EXTRA_CELLS;
  const pitch = INNER / cells < SMALLEST_CELL ? CUT_CELL : Math.min(INNER / cells, LARGEST_CELL);
  const width = Math.min(INNER, Math.ceil(cells * pitch));
  const line = newContext(width, LINE_HEIGHT - 28);
  const track = new StripTrack(size, width, line.canvas.height, pitch, DENSITY);
  track.smallestNumeral = SMALLEST_SAVED_NUMERAL;
  for (const [order, { heading, frame }] of panels.entries()) {
    const top = firstTop + order * LINE_HEIGHT;
    if (!frame) {
      write(context, `· · ·  ${heading}  · · ·`, WIDTH / 2, top + 60, 26, palette.faint, "center");
      continue;
    }
    follow(track, frame.scene ? frame : panels[order + 1]?.frame);
    write(context, heading, MARGIN + 16, top + 24, 24, palette.ink);
    // Numbers under every cell would touch where cells are small.
    drawStrip(line, track, { frame, palette, showsNumbers: showsNumbers && pitch > 24 }, []);
    if (track.scroll > 0.5) fadeOut(line, 0, FADE);
    if (track.scroll < track.longestScroll - 0.5) fadeOut(line, width, width - FADE);
    context.drawImage(line.canvas, MARGIN + 12, top + 24);
  }
}

/** A cut line shows where its phase acts. It moves only when it must, so that the rows line up. */
function follow(track: StripTrack, frame: Frame | undefined): void {
  const scene = frame?.scene;
  const focus = scene?.phase.kind === "transform" ? 0 : scene?.spans[0];
  if (focus === undefined) return;
  const place = (focus + 2 - track.scroll) / track.cellsInView;
  if (place > 0.1 && place < 0.8) return;
  track.scroll = Math.min(Math.max(0, focus - track.cellsInView / 2), track.longestScroll);
}

function fadeOut(line: Context, edge: number, clear: number): void {
  const fade = line.createLinearGradient(edge, 0, clear, 0);
  fade.addColorStop(0, "#000");
  fade.addColorStop(1, "#0000");
  Object.assign(line, { fillStyle: fade, globalCompositeOperation: "destination-out" });
  line.fillRect(edge, 0, clear - edge, line.canvas.height);
  line.globalCompositeOperation = "source-over";
}

function write(
  context: Context,
  text: string,
  x: number,
  y: number,
  height: number,
  fillStyle: string,
  textAlign: CanvasTextAlign = "left",
  mostWidth = INNER,
): void {
  Object.assign(context, { font: font(height), fillStyle, textAlign });
  context.fillText(text, x, y, mostWidth);
}
