// The editor: paint or type a board, change its casts, generate one, and download it.

import "./edit.css";
import { internal_generate } from "../../../pkg/blizzard.js";
import { isBlizzardError } from "../../engine/game.ts";
import { div, h, option } from "../../ui/dom.ts";
import { type Phrase, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { state, watch } from "../../ui/store.ts";
import { download } from "../../ui/transfer.ts";
import type { Words } from "../../words/en.ts";
import { load, reporting } from "../../workspace/workspace.ts";
import { randomSeed } from "../play/examples.ts";
import { createBrushes } from "./brush.ts";
import { createCastEditor } from "./cast-editor.ts";
import { currentLine, edit, resize } from "./edits.ts";

/** A longer line would make its field slow, and could not be typed anyway. */
const LONGEST_TYPED_LINE = 25_000;

const labelled = (phrase: Phrase, field: HTMLElement) =>
  h("label", { className: "field" }, h("span", { className: "caption" }, say(phrase)), field);
const number = (id: string, min: number, max: number, value: number, step = 1) =>
  h("input", {
    id,
    type: "number",
    required: true,
    min: String(min),
    max: String(max),
    step: String(step),
    value: String(value),
  });
const heading = (phrase: Phrase) => h("h3", {}, say(phrase));

export function createTool(): HTMLElement {
  return div(
    "stack",
    createBrushes(),
    createLine(),
    heading((words) => words.casts.title),
    createCastEditor(),
    heading((words) => words.make.generator),
    createGenerator(),
    div(
      "row",
      textButton(
        (words) => words.make.download(".in"),
        () => download("blizzard.in", state.game.text),
      ),
      textButton(
        (words) => words.make.download(".out"),
        () => download("blizzard.out", `${state.game.finalScore}\n`),
      ),
    ),
  );
}

function createLine(): HTMLElement {
  const size = number("make-size", 3, 1001, 7, 2);
  size.onchange = () =>
    reporting(
      () => size.reportValidity() && resize(size.valueAsNumber) && toast(state.words.make.cutDown),
    );
  const line = h("input", {
    id: "make-line",
    inputMode: "numeric",
    autocomplete: "off",
    spellcheck: false,
  });
  const slip = h("p", { id: "make-problem", className: "note bad", role: "alert" });
  let [burst, isTyping] = [{}, false];
  line.onfocus = () => {
    burst = {};
  };
  line.oninput = () => {
    isTyping = true;
    // A slip here is this field's own, and no fault of the input above.
    try {
      edit({ line: line.value }, burst);
    } catch (error) {
      if (!isBlizzardError(error)) throw error;
      Object.assign(slip, { hidden: false, textContent: state.words.fault(error) });
    } finally {
      isTyping = false;
    }
  };
  watch(
    (now) => [now.game],
    () => {
      slip.hidden = true;
      size.valueAsNumber = state.game.size;
      line.disabled = state.game.start.length > LONGEST_TYPED_LINE;
      if (!isTyping) line.value = line.disabled ? "…" : currentLine();
    },
  );
  const fields = div(
    "row",
    labelled(() => "N", size),
    div(
      "grow",
      labelled((words) => words.make.line, line),
    ),
  );
  return div("stack", fields, slip);
}

function createGenerator(): HTMLElement {
  const family = h("select", { id: "family" });
  for (const name of Object.keys(
    state.words.make.families,
  ) as (keyof Words["make"]["families"])[]) {
    family.appendChild(option(name, "")).append(say((words) => words.make.families[name]));
  }
  const [casts, seed] = [
    number("family-casts", 1, 100_000, 2),
    number("seed", 0, 2 ** 32 - 1, randomSeed()),
  ];
  const form = h(
    "form",
    { className: "row generator" },
    labelled((words) => words.make.family, family),
    labelled(() => "M", casts),
    labelled((words) => words.make.seed, seed),
    h(
      "button",
      { id: "generate" },
      say((words) => words.make.generate),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const [{ size }, { rules }] = [state.game, state.source];
    reporting(() =>
      load({
        text: internal_generate(family.value, rules, size, casts.valueAsNumber, seed.valueAsNumber),
      }),
    );
  };
  return form;
}
