// The input's text area, with line numbers and a mark on the line at fault.

import { bringBoardIntoView } from "../../board/board-canvas.ts";
import type { Rules } from "../../engine/game.ts";
import { div, h } from "../../ui/dom.ts";
import { iconButton, named, say } from "../../ui/labels.ts";
import { createRulesChoice } from "../../ui/rules-choice.ts";
import { state, update, watch } from "../../ui/store.ts";
import { acceptDrops, copy, filePicker } from "../../ui/transfer.ts";
import { load, loadAndPlay, redo, undo } from "../../workspace/workspace.ts";

/** A text area with more than this freezes the page, so it shows only the start. */
const MOST_EDITABLE = 150_000;
const PREVIEW_LENGTH = 8000;
/** As in the style sheet. */
const LINE_HEIGHT = 19;
const TYPING_PAUSE_MS = 1500;

const field = h("textarea", { id: "input", spellcheck: false, wrap: "off", autocapitalize: "off" });
const isTooLong = () => state.source.text.length > MOST_EDITABLE;

export function createInput(): HTMLElement {
  const gutter = h("pre", { className: "gutter", ariaHidden: "true" });
  const mark = div("faulty-line");
  const placeMarks = () => {
    const first = Math.floor(field.scrollTop / LINE_HEIGHT);
    const lines = Math.min(field.value.split("\n").length - first, 60);
    gutter.textContent = Array.from({ length: lines }, (_, index) => first + index + 1).join("\n");
    gutter.style.translate = `0 ${first * LINE_HEIGHT - field.scrollTop}px`;
    mark.hidden = !state.problem?.line;
    mark.style.translate = `0 ${((state.problem?.line ?? 1) - 1) * LINE_HEIGHT - field.scrollTop}px`;
  };
  field.onscroll = placeMarks;
  watch(
    ({ source, problem }) => [source.text, problem],
    () => {
      const { text } = state.source;
      const shown = isTooLong() ? `${text.slice(0, PREVIEW_LENGTH)} …` : text;
      if (field.value !== shown) field.value = shown;
      field.readOnly = isTooLong();
      field.ariaInvalid = String(state.problem !== undefined);
      placeMarks();
    },
  );
  listenToChanges();

  const shortened = h(
    "p",
    { className: "caption" },
    say((words) => words.input.shortened),
  );
  watch(
    () => [isTooLong()],
    () => Object.assign(shortened, { hidden: !isTooLong() }),
  );
  return div(
    "input",
    createToolbar(),
    div(
      "editor",
      mark,
      gutter,
      named(field, (words) => words.input.title, false),
    ),
    shortened,
  );
}

function listenToChanges(): void {
  let [burst, typedAt] = [0, 0];
  field.oninput = (event) => {
    if (/^insertFrom(Paste|Drop)/.test(event.inputType ?? "")) return arrive(field.value);
    if (event.timeStamp - typedAt > TYPING_PAUSE_MS) burst++;
    typedAt = event.timeStamp;
    load({ text: field.value }, burst);
  };
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const isElsewhere =
      event.target instanceof Element &&
      event.target.closest("textarea, input, [contenteditable], dialog");
    const isOurs =
      event.target === field ? isTooLong() || (text?.length ?? 0) > MOST_EDITABLE : !isElsewhere;
    if (!text || !isOurs || !field.offsetParent) return;
    event.preventDefault();
    arrive(text);
  });
  acceptDrops(document.body, arrive);
}

/** Takes a whole text, and brings any fault in it into view. */
function arrive(text: string): void {
  update({ tab: "play" });
  loadAndPlay({ text });
  if (!state.problem) bringBoardIntoView();
  const line = state.problem?.line;
  field.scrollTo(0, line ? (line - 3) * LINE_HEIGHT : 0);
}

export function goTo(line: number, column: number): void {
  const lines = field.value.split("\n", line);
  const before = [
    ...lines.slice(0, -1),
    [...(lines.at(-1) ?? "")].slice(0, column - 1).join(""),
  ].join("\n");
  field.focus();
  field.setSelectionRange(before.length, before.length + 1);
  field.scrollTop = (line - 3) * LINE_HEIGHT;
}

function createToolbar(): HTMLElement {
  const rules = createRulesChoice("rules");
  rules.onchange = () => load({ caseIndex: state.source.caseIndex, rules: rules.value as Rules });
  const back = iconButton("undo", (words) => words.input.undo, undo);
  const forth = iconButton("redo", (words) => words.input.redo, redo);
  watch(
    ({ source, past, future }) => [source.rules, past, future],
    () => {
      rules.value = state.source.rules;
      back.disabled = state.past.length === 0;
      forth.disabled = state.future.length === 0;
    },
  );
  const picker = filePicker("input-file", arrive);
  return div(
    "row toolbar",
    h(
      "h2",
      {},
      say((words) => words.input.title),
    ),
    div("grow", rules),
    back,
    forth,
    iconButton(
      "copy",
      (words) => words.input.copy,
      () => copy(state.source.text),
    ),
    iconButton(
      "open",
      (words) => words.input.open,
      () => picker.click(),
    ),
    picker,
  );
}
