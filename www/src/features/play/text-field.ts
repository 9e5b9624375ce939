// The input's text area, with line numbers and a mark on the line at fault.

import { div, h } from "../../ui/dom.ts";
import { named } from "../../ui/labels.ts";
import { countLines, LINE_HEIGHT, numberLines } from "../../ui/lines.ts";
import { subscribe } from "../../ui/store.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Selection } from "./pasting.ts";

/** A text area with more than this freezes the page, so it shows only a part. */
const MOST_EDITABLE = 150_000;
const MOST_EDITABLE_LINES = 5000;
const PREVIEW_LENGTH = 8000;

export class TextField {
  readonly field = h("textarea", {
    id: "input",
    spellcheck: false,
    wrap: "off",
    autocapitalize: "off",
  });
  readonly #gutter = h("pre", { className: "gutter", ariaHidden: "true" });
  readonly #mark = div("faulty-line");
  readonly element = div("editor", this.#mark, this.#gutter, this.field);
  /** How many lines of a shortened text are left out before the first that shows. */
  #skipped = 0;
  #mustScroll = false;
  #hasPressedEnter = false;

  constructor(private readonly workspace: Workspace) {
    named(this.field, (words) => words.input.title, false).onscroll = () => this.#placeMarks();
    subscribe(
      () => [workspace.state.source.text, workspace.state.problem],
      () => this.#render(),
    );
    for (const type of ["input", "pointerdown", "blur"]) {
      this.field.addEventListener(type, (event) => {
        this.#hasPressedEnter = (event as InputEvent).inputType === "insertLineBreak";
      });
    }
    // A field that is not on the page yet, or in a hidden tab, cannot scroll.
    new ResizeObserver(() => this.#mustScroll && this.scrollToProblem()).observe(this.field);
  }

  get isShortened(): boolean {
    const { text } = this.workspace.state.source;
    return text.length > MOST_EDITABLE || countLines(text) > MOST_EDITABLE_LINES;
  }

  get selection(): Selection {
    const { value, selectionStart: start, selectionEnd: end } = this.field;
    return {
      before: value.slice(0, start),
      selected: value.slice(start, end),
      after: value.slice(end),
      hasMadeRoom: this.#hasPressedEnter && value.slice(end).trim() === "",
    };
  }

  scrollToProblem(): void {
    this.#mustScroll = this.field.clientHeight === 0;
    this.#scrollToLine(this.workspace.state.problem?.line ?? 1);
  }

  goTo(line: number, column: number): void {
    const lines = this.field.value.split("\n", Math.max(0, line - this.#skipped));
    const start = [...(lines.at(-1) ?? "")].slice(0, column - 1).join("");
    const offset = [...lines.slice(0, -1), start].join("\n").length;
    this.field.focus();
    this.field.setSelectionRange(offset, offset + 1);
    this.#scrollToLine(line);
  }

  #scrollToLine(line: number): void {
    this.field.scrollTo(0, (line - this.#skipped - 3) * LINE_HEIGHT);
    this.#placeMarks();
  }

  #render(): void {
    const { field } = this;
    const { source, problem } = this.workspace.state;
    this.#skipped = this.isShortened ? Math.max(0, (problem?.line ?? 1) - 3) : 0;
    const shown = this.isShortened ? preview(source.text, this.#skipped) : source.text;
    if (field.value !== shown) {
      const { after } = this.selection;
      const { scrollTop, selectionEnd } = field;
      field.value = shown;
      if (document.activeElement === field) {
        // After an undo the caret stays with the text that follows it, or else where it was.
        const caret = shown.endsWith(after) ? shown.length - after.length : selectionEnd;
        field.setSelectionRange(caret, caret);
        field.scrollTop = scrollTop;
      } else this.scrollToProblem();
    }
    field.readOnly = this.isShortened;
    field.ariaInvalid = String(problem !== undefined);
    this.#placeMarks();
  }

  #placeMarks(): void {
    const { scrollTop } = this.field;
    const line = this.workspace.state.problem?.line;
    numberLines(this.field, this.#gutter, this.#skipped);
    this.#mark.hidden = !line;
    this.#mark.style.translate = `0 ${((line ?? 1) - this.#skipped - 1) * LINE_HEIGHT - scrollTop}px`;
  }
}

function preview(text: string, skippedLines: number): string {
  let start = 0;
  for (let line = 0; line < skippedLines; line++) start = text.indexOf("\n", start) + 1 || start;
  return `${text.slice(start, start + PREVIEW_LENGTH)} …`;
}
