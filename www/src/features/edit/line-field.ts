// The field for the line of marbles, and the note that says why the board does not hold it.

import { showingErrors } from "../../board/changes.ts";
import { h } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { subscribe } from "../../ui/store.ts";
import { designOf, edit } from "./edits.ts";
import { errorInLine, type TypedLine } from "./typed-line.ts";
import { toolWords } from "./words.ts";

/** A longer line would make its field slow, and could not be typed anyway. */
const LONGEST_TYPED_LINE = 25_000;

export function createLineField(line: TypedLine): HTMLInputElement {
  const { workspace } = line;
  const field = h("input", {
    id: "make-line",
    inputMode: "numeric",
    autocomplete: "off",
    spellcheck: false,
  });
  let burst = {};
  let isReplacing = false;
  const apply = () => {
    const typed = { text: field.value, isOnBoard: false };
    // Kept before the board changes, or the field would be rewritten under the caret.
    line.keep(() => typed);
    if (errorInLine(typed.text, workspace.state.game.size)) return;
    showingErrors(() =>
      line.keep(() => ({
        ...typed,
        isOnBoard: edit(workspace, { line: typed.text }, burst, isReplacing),
      })),
    );
  };
  field.onfocus = () => {
    burst = {};
  };
  field.onbeforeinput = () => {
    isReplacing = field.selectionStart !== field.selectionEnd;
  };
  field.oninput = apply;
  field.onkeydown = ({ key }) => {
    if (line.pending === undefined) return;
    if (key === "Enter") apply();
    if (key === "Escape") line.keep(() => undefined);
  };
  subscribe(
    () => [workspace.state.game, line.state.typed],
    () => {
      const { start } = workspace.state.game;
      field.disabled = start.length > LONGEST_TYPED_LINE && line.pending === undefined;
      const text = field.disabled ? "…" : (line.state.typed?.text ?? designOf(workspace).line);
      if (field.value !== text) field.value = text;
    },
  );
  return field;
}

/** Why the board does not hold the typed line, or "" if it does. */
export function problemWith({ pending, workspace }: TypedLine): string {
  if (pending === undefined) return "";
  const error = errorInLine(pending, workspace.state.game.size);
  return error ? currentWords().fault(error.internal_fault) : toolWords().notOnBoard;
}

/** An error here is the field's own, and no fault of the input above. */
export function createLineNote(line: TypedLine): HTMLElement {
  const note = h("p", { id: "make-problem", className: "note bad", role: "alert" });
  subscribe(
    () => [line.workspace.state.game, line.pending, currentWords()],
    () => {
      note.textContent = problemWith(line);
      note.hidden = line.pending === undefined;
    },
  );
  return note;
}
