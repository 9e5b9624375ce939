// The editor: paint or type a board, change its casts, and download it.

import "./edit.css";
import { askIfOld, showingErrors } from "../../board/changes.ts";
import type { ToolContext } from "../../board/screen.ts";
import { type Game, isBlizzardError } from "../../engine/game.ts";
import { div, h } from "../../ui/dom.ts";
import { bind, caption, type Phrase, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { Store, subscribe } from "../../ui/store.ts";
import { download } from "../../ui/transfer.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { createBrushes } from "./brush.ts";
import { createCastEditor } from "./cast-editor.ts";
import { type Design, designOf, edit, resized } from "./edits.ts";
import { toolWords } from "./words.ts";

/** A longer line would make its field slow, and could not be typed anyway. */
const LONGEST_TYPED_LINE = 25_000;

const labelled = (phrase: Phrase, field: HTMLElement) =>
  h("label", { className: "field" }, caption(phrase), field);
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

export function createTool(context: ToolContext): HTMLElement {
  const { workspace } = context.view;
  const downloader = (extension: string, content: (game: Game) => string) =>
    textButton(
      () => toolWords().download(extension),
      () =>
        askIfOld(workspace, () => download(`blizzard${extension}`, content(workspace.state.game))),
    );
  return div(
    "stack",
    createBrushes(context),
    createLine(workspace),
    heading((words) => words.casts.title),
    createCastEditor(workspace),
    div(
      "row",
      downloader(".in", (game) => game.text),
      downloader(".out", (game) => `${game.finalScore}\n`),
    ),
  );
}

/** It acts on each key: a change on leaving the field would move what the user is clicking on. */
function createSize(workspace: Workspace): HTMLElement {
  const size = number("make-size", 3, 1001, 7, 2);
  /** Typing 31 passes through 3, which must cut nothing from the board of 31. */
  let typing: { from: Design; made?: Game; isCut?: boolean } | undefined;
  size.oninput = () => {
    if (!size.validity.valid) return;
    if (typing?.made !== workspace.state.game) typing = { from: designOf(workspace) };
    const burst = typing;
    const design = resized(typing.from, size.valueAsNumber);
    showingErrors(() => {
      if (edit(workspace, design, burst))
        Object.assign(burst, { made: workspace.state.game, isCut: design.isCut });
    });
  };
  size.onchange = () => {
    if (size.validationMessage) {
      toast(`N: ${size.validationMessage}`);
      // Typing 30 has passed through 3, which nobody asked for.
      if (typing?.made === workspace.state.game) workspace.undo();
    } else if (typing?.isCut) toast(toolWords().cutDown);
  };
  size.onblur = () => {
    typing = undefined;
    size.valueAsNumber = workspace.state.game.size;
  };
  return bind(size, "valueAsNumber", () => workspace.state.game.size);
}

function createLine(workspace: Workspace): HTMLElement {
  const line = h("input", {
    id: "make-line",
    inputMode: "numeric",
    autocomplete: "off",
    spellcheck: false,
  });
  // An error here is this field's own, and no fault of the input above.
  const problem = new Store<{ phrase?: Phrase }>({});
  let burst = {};
  let isTyping = false;
  line.onfocus = () => {
    burst = {};
  };
  let isReplacing = false;
  line.addEventListener("beforeinput", () => {
    isReplacing = line.selectionStart !== line.selectionEnd;
  });
  line.oninput = () => {
    isTyping = true;
    try {
      edit(workspace, { line: line.value }, burst, isReplacing);
    } catch (error) {
      if (!isBlizzardError(error)) throw error;
      problem.update({ phrase: (words) => words.fault(error.internal_fault) });
    } finally {
      isTyping = false;
    }
  };
  subscribe(
    () => [workspace.state.game],
    () => {
      problem.update({ phrase: undefined });
      line.disabled = workspace.state.game.start.length > LONGEST_TYPED_LINE;
      if (!isTyping) line.value = line.disabled ? "…" : designOf(workspace).line;
    },
  );
  const note = h(
    "p",
    { id: "make-problem", className: "note bad", role: "alert" },
    say((words) => problem.state.phrase?.(words) ?? ""),
  );
  return div(
    "stack",
    div(
      "row",
      labelled(() => "N", createSize(workspace)),
      div(
        "grow",
        labelled(() => toolWords().line, line),
      ),
    ),
    bind(note, "hidden", () => !problem.state.phrase),
  );
}
