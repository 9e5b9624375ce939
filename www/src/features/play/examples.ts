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

export function createExamples(view: BoardView, saved: SavedWork): HTMLElement {
  const { workspace } = view;
  const open = (version: Version) => {
    workspace.change(version, "replace");
    if (!workspace.state.problem) bringIntoView(view);
  };
  const samples = [1, 2, 3, 4].map((number) => {
    const chip = button("chip", () => open({ source: sample(number - 1) }), String(number));
    const { text } = sample(number - 1);
    bind(chip, "ariaPressed", () => String(workspace.state.source.text === text));
    return named(chip, (words) => words.examples.sample(number));
  });
  const recent = createRecentButton({
    saved,
    text: saved.input,
    showing: () => workspace.state.source.text,
    restore: (input) => open({ ...fromSaved(input), position: 0 }),
  });

  // It shows the size of the board beside it, whichever that is.
  const size = h("select", { id: "random-size" });
  subscribe(
    () => [workspace.state.game.size],
    () => {
      const shown = workspace.state.game.size;
      const sizes = [...new Set([...SIZES, shown])].sort((a, b) => a - b);
      fill(size, ...sizes.map((value) => option(value, `${value}×${value}`))).value = String(shown);
    },
  );
  const generate = (family: InternalFamily, casts: number) => {
    const { rules } = preferences.state;
    const text = internal_generate(family, rules, Number(size.value), casts, randomSeed());
    open({ source: sourceOf(text, "generator", rules) });
  };
  const random = () =>
    generate("random", Math.min(100, Math.ceil(Number(size.value) ** 2 / 24) + 2));
  size.onchange = random;

  return div(
    "examples",
    div(
      "row",
      div(
        "row grow samples",
        caption((words) => words.examples.samples),
        ...samples,
      ),
      withId("recent", recent),
    ),
    div(
      "row",
      textButton(
        (words) => words.examples.cascade,
        () => generate("deepest", 1),
        "chip",
      ),
      textButton((words) => words.examples.random, random, "chip"),
      named(size, (words) => words.examples.size),
    ),
  );
}
