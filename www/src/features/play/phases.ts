// The phases of the cast that is showing, each a button.

import { type BoardView, bringIntoView } from "../../board/view.ts";
import { button, div, fill } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { subscribe } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";

/** A cast can have thousands of waves, so they are listed a page at a time. */
const PAGE = 9;

/** `step` counts a cast's phases from 1. */
function phaseAt(step: number, steps: number) {
  const kind =
    step === 1 ? "blizzard" : step === steps ? "transform" : step % 2 ? "explode" : "slide";
  return { kind, wave: kind === "explode" ? step >> 1 : 0 } as const;
}

export function createPhases(view: BoardView): HTMLElement {
  const { workspace } = view;
  const element = div("row phases");
  const now = () => {
    const { game, position } = workspace.state;
    const turn = game.turnAt(position);
    const start = game.positionAfter(turn - 1);
    const step = Math.ceil(position) - start;
    const steps = game.positionAfter(turn) - start;
    return { turn, start, step, steps, first: step - ((step - 1) % PAGE) };
  };
  let chips = new Map<number, HTMLElement>();

  subscribe(
    () => [workspace.state.game, now().turn, now().first, currentWords()],
    () => {
      const { turn, start, steps, first } = now();
      const hadFocus = element.contains(document.activeElement);
      const last = Math.min(first + PAGE - 1, steps);
      const page = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      // The first and the last phase are always there, and "…" leads to the pages beside this one.
      const listed = new Set(
        [1, first - 1, ...page, last + 1, steps].filter((it) => it >= 1 && it <= steps),
      );
      const chip = (step: number) => {
        const isNamed = page.includes(step) || step === 1 || step === steps;
        const show = () => {
          jumpTo(workspace, start + step);
          bringIntoView(view);
        };
        return button(
          "chip",
          show,
          isNamed ? currentWords().casts.phase(phaseAt(step, steps)) : "…",
        );
      };
      chips = new Map([...listed].map((step) => [step, chip(step)]));
      fill(element, ...chips.values()).style.setProperty("--row", String(turn));
      if (hadFocus) chips.get(now().step)?.focus({ preventScroll: true });
    },
  );
  subscribe(
    () => [workspace.state.game, now().turn, now().step, currentWords()],
    () => {
      for (const [step, chip] of chips) chip.ariaPressed = String(step === now().step);
    },
  );
  return element;
}
