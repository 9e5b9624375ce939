// A stretch of the run as an animated GIF.

import { transfer } from "comlink";
import type { BoardView } from "../../board/view.ts";
import type { Game } from "../../engine/game.ts";
import { withWorker } from "../../engine/with-worker.ts";
import { duration } from "../../workspace/timing.ts";
import type { Gif } from "./gif-worker.ts";
import { Poster } from "./poster.ts";
import type { Stretch } from "./subjects.ts";

export const WIDTHS = [280, 400, 640];
export const USUAL_WIDTH = 400;
/** The encoder holds every frame in memory. */
export const mostFrames = (width: number): number => (width > USUAL_WIDTH ? 150 : 300);
const FRAME_MS = 60;
const HOLD_MS = 900;

/** Within the cap, first each phase gets fewer frames, and then phases are left out. */
function positions(game: Game, from: number, to: number, most: number): number[] {
  const room = most - 1;
  if (to - from > room)
    return Array.from({ length: most }, (_, frame) =>
      Math.round(from + ((to - from) * frame) / room),
    );
  const wanted = Array.from({ length: to - from }, (_, phase) =>
    Math.ceil(duration(game.scene(from + phase + 1)) / FRAME_MS),
  );
  const share = Math.min(
    1,
    (room - wanted.length) / wanted.reduce((sum, frames) => sum + frames - 1, 0),
  );
  const moving = wanted.flatMap((frames, phase) => {
    const count = 1 + Math.floor((frames - 1) * share);
    return Array.from({ length: count }, (_, frame) => from + phase + (frame + 1) / count);
  });
  return [from, ...moving];
}

export function recordGif(
  view: BoardView,
  [from, to]: Stretch,
  width: number,
  signal: AbortSignal,
  show: (done: number, total: number) => void,
): Promise<Blob> {
  const worker = new Worker(new URL("./gif-worker.ts", import.meta.url), { type: "module" });
  return withWorker<Gif, Blob>(worker, signal, async (gif) => {
    const poster = new Poster(view, width);
    const frames = positions(view.workspace.state.game, from, to, mostFrames(width));
    const { height } = poster.context.canvas;
    await gif.start(width, height);
    for (const [index, position] of frames.entries()) {
      signal.throwIfAborted();
      show(index, frames.length);
      poster.draw(position, position === from);
      const { data } = poster.context.getImageData(0, 0, width, height);
      await gif.add(
        transfer(data, [data.buffer]),
        position === from || position === to ? HOLD_MS : FRAME_MS,
      );
    }
    show(0, 0);
    return gif.finish();
  });
}
