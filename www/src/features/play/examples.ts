// Boards that are one click away.

import { internal_generate, internal_sample } from "../../../pkg/blizzard.js";
import { bringBoardIntoView } from "../../board/board-canvas.ts";
import type { Source } from "../../engine/game.ts";
import { button, div, h, option } from "../../ui/dom.ts";
import { named, say, textButton } from "../../ui/labels.ts";
import { state } from "../../ui/store.ts";
import { load } from "../../workspace/workspace.ts";

const SIZES = [3, 5, 7, 9, 11, 15, 21, 25, 35, 49];

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

function openExample(source: Partial<Source>): void {
  load(source);
  bringBoardIntoView();
}

export function createExamples(): HTMLElement {
  const samples = [1, 2, 3, 4].map((number) => {
    const open = () => openExample({ text: internal_sample(number - 1), rules: "boj" });
    return named(button("chip", open, String(number)), (words) => words.examples.sample(number));
  });
  const size = h(
    "select",
    { id: "random-size" },
    ...SIZES.map((value) => option(value, `${value}×${value}`)),
  );
  size.value = "9";
  const generate = (family: string, casts: number) =>
    openExample({
      text: internal_generate(family, state.source.rules, Number(size.value), casts, randomSeed()),
    });
  const random = () =>
    generate("random", Math.min(100, Math.ceil(Number(size.value) ** 2 / 24) + 2));
  size.onchange = random;

  return div(
    "examples",
    div(
      "row",
      h(
        "span",
        { className: "caption" },
        say((words) => words.examples.samples),
      ),
      ...samples,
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
