// The program's own board beside the true one.

import type { Playback, PlayedStep } from "../../../../pkg/internal_tools.js";
import { currentPalette, SharpCanvas } from "../../../board/canvas.ts";
import { Display } from "../../../board/display.ts";
import { drawBoard, type Picture } from "../../../board/drawing/picture.ts";
import { SpiralTrack, WHOLE_BOARD } from "../../../board/drawing/track.ts";
import { div, h } from "../../../ui/dom.ts";
import { named, type Phrase, say } from "../../../ui/labels.ts";
import { subscribe } from "../../../ui/store.ts";
import { isPlaying } from "../../../workspace/playback.ts";
import type { Workspace } from "../../../workspace/workspace.ts";
import { tabWords } from "../words.ts";

export interface Shown {
  name: string;
  step?: PlayedStep;
  /** The index that the step wrote, if it wrote just one. */
  written?: number;
  /** For a wrong spiral: where the cell belongs, and where the program has it. */
  misplaced?: Playback["misplaced"];
}

/** `truth` holds the true run, and `shown` reads from stores. */
export function createBoards(truth: Workspace, shown: () => Shown): HTMLElement {
  const display = new Display(truth);
  const figure = (
    title: Phrase,
    cells: () => ArrayLike<number>,
    picture: () => Omit<Picture, "palette">,
  ) => {
    const canvas = new SharpCanvas(h("canvas", { role: "img" }), display.frames);
    named(canvas.element, (words) => `${title(words)}: ${Array.from(cells()).join(" ")}`, false);
    display.frames.add(() => {
      if (!canvas.fit()) return false;
      const track = new SpiralTrack(
        truth.state.game.size,
        canvas.element.width,
        canvas.density,
        WHOLE_BOARD,
      );
      drawBoard(canvas.context, track, { ...picture(), palette: currentPalette() });
      return false;
    });
    return h("figure", {}, canvas.element, h("figcaption", {}, say(title)));
  };
  // Marbles kept beyond the last cell are shown on their way out.
  const room = () => truth.state.game.size ** 2;
  const ringed = (misplaced: number | undefined) =>
    misplaced === undefined
      ? (shown().step?.differing ?? []).filter((index) => index < room())
      : [misplaced];
  subscribe(
    () => [shown()],
    () => display.frames.request(),
  );

  const own = () => shown().step?.cells.slice(0, room()) ?? [];
  return div(
    "compared-boards",
    figure(
      () => tabWords().comparison.yours(shown().name),
      own,
      () => ({
        frame: { cells: own() },
        flagged: ringed(shown().misplaced?.[1]),
        pointed: shown().written,
      }),
    ),
    figure(
      () => tabWords().comparison.byTheRules,
      () => truth.state.game.grid(truth.state.target).flat(),
      () => ({
        frame: display.picture.frame,
        flagged: isPlaying(truth) ? [] : ringed(shown().misplaced?.[0]),
      }),
    ),
  );
}
