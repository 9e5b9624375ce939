// A result, from its title down to its last line.

import type { Block, Sample } from "../../../../pkg/internal_tools.js";
import { button, type Child, div, h, icon } from "../../../ui/dom.ts";
import { currentWords } from "../../../ui/preferences.ts";
import { copy } from "../../../ui/transfer.ts";
import { isPass, type Result } from "../checks.ts";
import { tabWords, translate } from "../words.ts";
import { drawBlocks, type Surroundings, TONE_CLASSES } from "./blocks.ts";

interface Setting {
  /** The code has changed since. */
  isStale: boolean;
  /** The steps' tabs and their panel, if they belong to this result. */
  steps: Child[];
  surroundings: Surroundings;
}

export function drawResult({ description }: Result, setting: Setting): Child[] {
  const { isStale, steps, surroundings } = setting;
  const words = tabWords().check;
  const { verdict, name, title, tone, rules, samples, news, markdown, isOver } = description;
  const isRulesNote = (block: Block) => block.kind === "note" && block.id === "judged-by";
  const blocks = description.blocks.filter((block) => !isRulesNote(block));
  if (isStale) {
    // An old verdict has no colour, and an old pass no details: this code was never run.
    const hasPassed = isPass(verdict);
    const kept = blocks.filter(({ kind }) => !hasPassed || kind === "adaptation");
    return [
      h("h2", { className: "note warning" }, words.codeChanged),
      verdict && h("p", {}, words.earlierVerdict(translate(name))),
      ...(hasPassed ? [] : steps),
      ...drawBlocks(kept, surroundings),
    ];
  }
  const heading = h("h2", { className: `grow ${TONE_CLASSES[tone]}` }, translate(title));
  const ticks = h("p", { id: "samples", className: "caption" }, `${words.samples} `);
  const openSample = (index: number) => () => surroundings.showSample?.(rules ?? "boj", index);
  ticks.append(...samples.map((sample, index) => drawSample(sample, openSample(index))));
  const rulesNote = description.blocks.filter(isRulesNote);
  const rulesFold =
    rules &&
    rulesNote.length > 0 &&
    h(
      "details",
      { id: "fold-rules", className: "aside" },
      h("summary", {}, currentWords().rules[rules]),
      ...drawBlocks(rulesNote),
    );
  const copyButton = button("", () => copy(translate(markdown)), icon("copy"), words.copyReport);
  const { cleaned } = description;
  const cleanButton =
    cleaned && button("", () => surroundings.replaceCode?.(cleaned), words.cleanCode);
  return [
    div("row", heading, samples.length > 0 && ticks),
    news && h("p", { className: "news" }, translate(news)),
    ...steps,
    ...drawBlocks(blocks, surroundings),
    verdict && isOver && div("row", cleanButton, copyButton, rulesFold),
  ];
}

function drawSample({ isRight, label }: Sample, open: () => void): HTMLElement {
  const name = translate(label);
  const className = isRight === undefined ? "" : isRight ? "right" : "wrong";
  const mark = { "": "·", right: "✓", wrong: "✗" }[className];
  const tick = button("round", open, h("span", { className }, mark));
  return Object.assign(tick, { title: name, ariaLabel: name });
}
