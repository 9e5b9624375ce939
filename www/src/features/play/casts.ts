// The list of casts. There can be 100,000, so only the rows near the view exist.

import { type BoardView, bringIntoView } from "../../board/view.ts";
import { DIRECTIONS } from "../../engine/game.ts";
import { button, div, fill, h, icon } from "../../ui/dom.ts";
import { caption, say } from "../../ui/labels.ts";
import { currentWords } from "../../ui/preferences.ts";
import { subscribe } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";
import { createPhases } from "./phases.ts";

const PAGE_ROWS = 30;

export function createCasts(view: BoardView): HTMLElement {
  const { workspace } = view;
  const rows = div("cast-rows");
  const list = h("div", { id: "casts", className: "casts" }, rows);
  const phases = createPhases(view);
  /** The style sheet sets it: rows are taller for a finger. */
  let rowHeight = 1;
  let phasesHeight = 0;
  let shown = new Map<number, HTMLElement>();

  const render = () => {
    const { game, position } = workspace.state;
    const { casts } = game.outline;
    const first = Math.max(1, Math.floor(list.scrollTop / rowHeight) - PAGE_ROWS / 3);
    const turns = Array.from(
      { length: Math.min(2 * PAGE_ROWS, casts.length - first + 1) },
      (_, index) => first + index,
    );
    // Rows that stay are kept, so that the keyboard's focus is.
    for (const [turn, row] of shown) if (!turns.includes(turn)) row.remove();
    const earlier = rows.querySelector(".cast");
    const [lowest = 0] = shown.keys();
    shown = new Map(
      turns.map((turn) => {
        const row =
          shown.get(turn) ?? rows.insertBefore(castRow(view, turn), turn < lowest ? earlier : null);
        row.ariaCurrent = String(turn === game.turnAt(position));
        return [turn, row];
      }),
    );
    const current = shown.get(game.turnAt(position));
    if (!current) phases.remove();
    else if (current.nextSibling !== phases) current.after(phases);
    if (casts.length === 0) fill(rows, h("p", { className: "caption" }, currentWords().casts.none));
  };

  const followPlayhead = () => {
    const top = (workspace.state.game.turnAt(workspace.state.position) - 1) * rowHeight;
    const show = (from: number, to: number) => {
      list.scrollTop = Math.min(from, Math.max(list.scrollTop, to - list.clientHeight));
    };
    // The next cast too, as far as there is room.
    show(top, top + 2 * rowHeight + phasesHeight);
    render();
    const chip = phases.querySelector<HTMLElement>("[aria-pressed=true]");
    const chipTop = top + rowHeight + (chip?.offsetTop ?? 0);
    if (chip) show(chipTop, chipTop + chip.offsetHeight);
  };

  /** Until the user scrolls the list. */
  let isFollowing = true;
  list.onscroll = render;
  list.onwheel = list.onpointerdown = () => {
    isFollowing = false;
  };
  subscribe(
    () => [workspace.state.game, currentWords()],
    () => {
      shown.clear();
      fill(rows).style.setProperty(
        "--rows",
        String(Math.max(1, workspace.state.game.outline.casts.length)),
      );
      render();
    },
  );
  subscribe(
    () => [workspace.state.game, Math.ceil(workspace.state.position)],
    () => {
      isFollowing = true;
      followPlayhead();
    },
  );
  // A list that is not on the page yet, or in a hidden tab, can neither be measured nor scroll.
  new ResizeObserver(() => {
    rowHeight = Number.parseFloat(getComputedStyle(list).getPropertyValue("--row-height")) || 1;
    followPlayhead();
  }).observe(list);
  new ResizeObserver(() => {
    phasesHeight = phases.offsetHeight;
    rows.style.setProperty("--phases-height", `${phasesHeight}px`);
    if (phasesHeight > 0 && isFollowing) followPlayhead();
  }).observe(phases);
  const title = h(
    "h2",
    {},
    say((words) => words.casts.title),
  );
  const headings = [0, 1, 2, 3].map((at) => caption((words) => words.casts.columns[at] ?? ""));
  return div("card cast-list", div("cast-headings", title, ...headings), list);
}

function castRow(view: BoardView, turn: number): HTMLElement {
  const { game } = view.workspace.state;
  const { scores } = game.outline;
  const show = () => {
    jumpTo(view.workspace, game.positionAfter(turn));
    bringIntoView(view);
  };
  const cast = game.outline.casts[turn - 1] ?? { direction: "up", distance: 0 };
  const total = scores[turn] ?? 0;
  const points = total - (scores[turn - 1] ?? 0);
  const row = button(
    "cast",
    show,
    h("span", { className: "caption" }, String(turn)),
    h("code", {}, `${game.outline.codes[DIRECTIONS.indexOf(cast.direction)]} ${cast.distance}`),
    h("span", { className: "row" }, icon(cast.direction), currentWords().casts.name(cast)),
    h("span", { className: points ? "points" : "caption" }, `+${points}`),
    h("span", { className: "caption" }, String(total)),
  );
  row.style.setProperty("--row", String(turn - 1));
  return row;
}
