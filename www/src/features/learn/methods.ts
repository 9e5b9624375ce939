// "How to code it": the two plain methods, stepped beside their pseudocode.

import type { MethodStep } from "../../../pkg/internal_tools.js";
import { ARROWS } from "../../board/drawing/picture.ts";
import { staticBoard } from "../../board/static-board.ts";
import { compose } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import { button, div, fill, h, icon, marble } from "../../ui/dom.ts";
import { FrameLoop } from "../../ui/frames.ts";
import { iconButton, named, textButton } from "../../ui/labels.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { onChange, Store } from "../../ui/store.ts";
import { isFreeKey, isFreeSpace } from "./keys.ts";
import type { Section, SectionContext } from "./section.ts";
import { tabWords } from "./words.ts";
import { createWriting } from "./writing.ts";

type Method = "flat" | "walk";

const SIZE = 5;
const STEP_MS = 380;
const SHOWN_STEP = { version: 1, defaults: { method: "flat", index: 0 } };

/** For each line of the pseudocode, its indent and the action that marks it. */
const LINES: Record<Method, [indent: number, action?: MethodStep["action"]][]> = {
  flat: [
    [0, "unroll"],
    [0],
    [1, "hit"],
    [1],
    [2, "rebuild"],
    [2, "scan"],
    [3, "burst"],
    [1, "pair"],
    [1, "cut"],
    [0, "roll-up"],
  ],
  walk: [
    [0],
    [1, "hit"],
    [1],
    [0],
    [1, "gather"],
    [1, "deal"],
    [0],
    [1, "push"],
    [1, "burst"],
    [1, "pair"],
  ],
};

export function createMethods(context: SectionContext): Section {
  const element = div("stack");
  const input = compose(SIZE, "boj", "32113112223", [{ direction: "right", distance: 1 }]);
  onDemand(element, async () => {
    const [flat, walk] = await withJudge((judge) =>
      Promise.all([judge.methodSteps(input, false), judge.methodSteps(input, true)]),
    );
    return createStepper({ flat, walk }, context);
  })();
  return { element, view: () => undefined };
}

function createStepper(all: Record<Method, MethodStep[]>, context: SectionContext): HTMLElement {
  const { saved, isOpen } = context;
  const last = saved.tab.read("method", SHOWN_STEP);
  let method: Method = last?.method === "walk" ? "walk" : "flat";
  const shown = new Store({ method });
  let index = 0;
  let sinceStep = 0;
  let isPlaying = false;
  const frames = new FrameLoop();
  const picture = div("method-board");
  const variables = div("stack");
  const code = h("ol", { className: "pseudocode", tabIndex: 0 });
  const slider = h("input", { id: "method-step", type: "range", min: "0", className: "grow" });
  const play = button("round primary", () =>
    goTo(index === all[method].length - 1 ? 0 : index, !isPlaying),
  );
  const choices = (["flat", "walk"] as const).map((choice) => {
    const choose = () => {
      method = choice;
      shown.update({ method });
      goTo(0);
    };
    return textButton(() => tabWords().methods[choice].name, choose);
  });

  function goTo(wanted: number, plays = false): void {
    const last = all[method].length - 1;
    [index, sinceStep] = [Math.max(0, Math.min(wanted, last)), 0];
    isPlaying = plays && index < last;
    frames.request();
    saved.saveForReload("method", SHOWN_STEP, { method, index });
    render();
  }

  function render(): void {
    const step = all[method][index];
    const { transport, score } = currentWords();
    if (!step) return;
    const told = tabWords().methods[method];
    const { cursor, marked } = step;
    for (const [at, choice] of choices.entries())
      choice.ariaPressed = String((at === 0) === (method === "flat"));
    Object.assign(slider, { max: String(all[method].length - 1), valueAsNumber: index });
    fill(play, icon(isPlaying ? "pause" : "play")).ariaLabel =
      transport[isPlaying ? "pause" : "play"];

    const pointer = cursor && {
      pointed: cursor.cell - 1,
      pointedLabel: `${ARROWS[cursor.heading]} ${cursor.walked}/${cursor.legLength}`,
    };
    fill(
      picture,
      staticBoard(
        SIZE,
        picture.firstElementChild?.clientWidth || 480,
        { frame: { cells: step.cells }, ...pointer },
        step.cells.join(" "),
      ),
    );
    fill(
      code,
      ...LINES[method].map(([indent, action], line) =>
        h(
          "li",
          { className: `indent-${indent}`, ariaCurrent: String(action === step.action) },
          told.code[line],
        ),
      ),
    );
    // On a phone the pseudocode is a window of a few lines, which follows the marked one.
    const current = code.querySelector<HTMLElement>("[aria-current=true]");
    if (current)
      code.scrollTop = current.offsetTop - (code.clientHeight - current.offsetHeight) / 2;
    const marbles = (name: string, values: number[], [from, to] = [0, 0]) =>
      div(
        "variable",
        div("caption", name),
        div(
          "row",
          ...values.map((value, at) =>
            h("span", { className: at >= from && at < to ? "slot marked" : "slot" }, marble(value)),
          ),
        ),
      );
    fill(
      variables,
      marbles(told.first, step.list, marked),
      marbles(told.second, step.second),
      h(
        "p",
        {},
        h("b", {}, `${score.now} ${step.score}`),
        cursor &&
          ` · ${tabWords().cursor(cursor.cell, cursor.heading, cursor.walked, cursor.legLength)}`,
      ),
    );
  }

  slider.oninput = () => goTo(slider.valueAsNumber);
  onChange(
    () => [currentWords(), preferences.state.isDark, isOpen()],
    () => goTo(index, isPlaying && isOpen()),
  );
  new ResizeObserver(render).observe(code);
  goTo(last?.index ?? 0);
  frames.add((elapsed) => {
    sinceStep += elapsed;
    if (isPlaying && sinceStep > STEP_MS) goTo(index + 1, true);
    return isPlaying;
  });
  document.addEventListener("keydown", (event) => {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[
      event.code
    ];
    if (!isOpen() || !isFreeKey(event) || (wanted === undefined && !isFreeSpace(event))) return;
    event.preventDefault();
    goTo(wanted ?? index, isFreeSpace(event) && !isPlaying);
  });

  const controls = div(
    "row",
    iconButton(
      "back",
      () => tabWords().back,
      () => goTo(index - 1),
    ),
    play,
    iconButton(
      "forward",
      () => tabWords().next,
      () => goTo(index + 1),
    ),
    named(slider, (words) => words.transport.scrub, false),
  );
  return div(
    "stack",
    div(
      "methods",
      div("stack", div("row", ...choices), picture, controls),
      div("stack", code, variables),
    ),
    createWriting(context, () => (shown.state.method === "flat" ? "line" : "grid")),
  );
}
