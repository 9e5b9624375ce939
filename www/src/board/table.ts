// The board as a table, for screen readers.

import { div, fill, h } from "../ui/dom.ts";
import { currentWords } from "../ui/preferences.ts";
import { subscribe } from "../ui/store.ts";
import { isPlaying } from "../workspace/playback.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** The puzzle's largest. A table of a million cells would help nobody. */
const LARGEST = 49;
/** Laying out 2,401 cells is slow, so it waits until typing, scrubbing and play have stopped. */
const QUIET_MS = 400;

export function createTable(workspace: Workspace): HTMLElement {
  const place = div("unseen");
  let waiting: ReturnType<typeof setTimeout> | undefined;
  subscribe(
    () => [
      workspace.state.game,
      currentWords(),
      isPlaying(workspace) || Math.ceil(workspace.state.position),
    ],
    () => {
      clearTimeout(waiting);
      if (!isPlaying(workspace))
        waiting = setTimeout(() => fill(place, table(workspace)), QUIET_MS);
    },
  );
  return place;
}

function table({ state }: Workspace): HTMLElement | string {
  const { game, position } = state;
  const words = currentWords();
  if (game.size > LARGEST) return words.board.tooLargeForTable;
  const centre = game.size >> 1;
  const rows = game.grid(position).map((marbles, row) => {
    const name = (marble: number, column: number) =>
      row === centre && column === centre ? words.board.shark : String(marble);
    return h("tr", {}, ...marbles.map((marble, column) => h("td", {}, name(marble, column))));
  });
  return h("table", {}, h("caption", {}, words.board.table), h("tbody", {}, ...rows));
}
