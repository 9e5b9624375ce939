// Boards that are one click away: the samples, generated ones, and the user's earlier inputs.

import { type InternalFamily, internal_generate } from "../../../pkg/blizzard.js";
import { type BoardView, bringIntoView } from "../../board/view.ts";
import { randomSeed } from "../../engine/game.ts";
import { createRecentButton } from "../../storage/recent-button.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import { button, div, fill, h, option, withId } from "../../ui/dom.ts";
import { bind, caption, named, textButton } from "../../ui/labels.ts";
import { preferences } from "../../ui/preferences.ts";
import { subscribe } from "../../ui/store.ts";
import { sample, sourceOf } from "../../workspace/reading.ts";
import { fromSaved } from "../../workspace/saving.ts";
import type { Version } from "../../workspace/workspace.ts";

const SIZES = [3, 5, 7, 9, 11, 15, 21, 25, 35, 49];

function open(view: BoardView, version: Version): void {
  view.workspace.change(version, "replace");
  if (!view.workspace.state.problem) bringIntoView(view);
}

function generate(view: BoardView, family: InternalFamily, size: number): void {
  const { rules } = preferences.state;
  const casts = family === "random" ? Math.min(100, Math.ceil(size ** 2 / 24) + 2) : 1;
  const text = internal_generate(family, rules, size, casts, randomSeed());
  open(view, { source: sourceOf(text, "generator", rules) });
}

/** It shows the size of the board, whichever that is. */
export function createSizeChoice(view: BoardView): HTMLElement {
  const size = h("select", { id: "random-size" });
  subscribe(
    () => [view.workspace.state.game.size],
    () => {
      const shown = view.workspace.state.game.size;
      const sizes = [...new Set([...SIZES, shown])].sort((a, b) => a - b);
      fill(size, ...sizes.map((value) => option(value, `${value}×${value}`))).value = String(shown);
    },
  );
  size.onchange = () => generate(view, "random", Number(size.value));
  return h(
    "label",
    { className: "row" },
    caption((words) => words.examples.size),
    size,
  );
}

export function createExamples(view: BoardView, saved: SavedWork): HTMLElement {
  const { workspace } = view;
  const samples = [1, 2, 3, 4].map((number) => {
    const chip = button("chip", () => open(view, { source: sample(number - 1) }), String(number));
    const { text } = sample(number - 1);
    bind(chip, "ariaPressed", () => String(workspace.state.source.text === text));
    return named(chip, (words) => words.examples.sample(number));
  });
  const recent = createRecentButton({
    saved,
    text: saved.input,
    showing: () => workspace.state.source.text,
    restore: (input) => open(view, { ...fromSaved(input), position: 0 }),
  });

  const ofThisSize = (family: InternalFamily) => generate(view, family, workspace.state.game.size);
  return div(
    "examples",
    div(
      "row",
      caption((words) => words.examples.samples),
      ...samples,
    ),
    div(
      "row",
      textButton(
        (words) => words.examples.cascade,
        () => ofThisSize("deepest"),
        "chip",
      ),
      div(
        "grow",
        textButton(
          (words) => words.examples.random,
          () => ofThisSize("random"),
          "chip",
        ),
      ),
      withId("recent", recent),
    ),
  );
}
