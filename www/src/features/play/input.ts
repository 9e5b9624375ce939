// The input: what is typed, pasted, dropped or opened there goes to the workspace.

import type { TabContext } from "../../board/screen.ts";
import { type BoardView, bringIntoView } from "../../board/view.ts";
import { div, h } from "../../ui/dom.ts";
import { bind, iconButton, say } from "../../ui/labels.ts";
import { importOnceFetched } from "../../ui/on-demand.ts";
import { preferences } from "../../ui/preferences.ts";
import { createRulesChoice } from "../../ui/rules-choice.ts";
import { Store } from "../../ui/store.ts";
import { acceptDrops, copy, filePicker } from "../../ui/transfer.ts";
import { play } from "../../workspace/playback.ts";
import { type Source, sourceOf } from "../../workspace/reading.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { coversAll, isWholeInput, learnRequestIn } from "./pasting.ts";
import { chooseRules, createRemarks } from "./remarks.ts";
import { TextField } from "./text-field.ts";

const TYPING_PAUSE_MS = 1500;
/** No key or word suggestion inserts this much at once. */
const SHORTEST_PASTE = 20;

/** Up to this many characters, reading and playing any input takes well under 200 ms. */
const LARGE_TEXT = 50_000;

const loadLargeReader = () =>
  importOnceFetched("engine/large-input.ts", () => import("../../engine/large-input.ts"));

/** A new text is read under the rules that the user chose, whatever the last link's were. */
const usersOwn = (text: string): Source => sourceOf(text, "user", preferences.state.rules);

export function createInput(
  view: BoardView,
  { isOpen, goToPlay, goToLearn }: TabContext,
): HTMLElement {
  const { workspace } = view;
  const input = new TextField(workspace);

  const reading = new Store<{ large?: AbortController }>({});
  const arrive = async (text: string, name = "") => {
    reading.state.large?.abort();
    const source = usersOwn(text);
    const large = text.length > LARGE_TEXT && new AbortController();
    reading.update({ large: large || undefined });
    const request = !large && learnRequestIn(text);
    if (request) return goToLearn(request);
    if (large) {
      // Without the worker it is read all the same, in one long task.
      await loadLargeReader()
        .then(({ readAhead }) => readAhead(text, source.rules, large.signal))
        .catch(() => {});
      if (large.signal.aborted) return;
      reading.update({ large: undefined });
    }
    goToPlay({ ...source, name });
    input.scrollToProblem();
    if (workspace.state.problem) return element.scrollIntoView({ block: "nearest" });
    // A link stays where it was shared.
    if (workspace.state.source.origin !== "link") play(workspace);
    // The next key is for the animation: in the field, Space would be typed.
    view.board.element.focus({ preventScroll: true });
    bringIntoView(view);
  };
  listenToTyping(workspace, input);
  listenToPastes(input, arrive, isOpen);
  acceptDrops(document.body, arrive);

  const hint = say(({ input: words }) =>
    reading.state.large ? words.reading : input.isShortened ? words.shortened : words.invitation,
  );
  const element = div(
    "input",
    createToolbar(workspace, arrive),
    h("p", { className: "caption", role: "status" }, hint),
    input.element,
    createRemarks(view, input),
  );
  return element;
}

function listenToTyping(workspace: Workspace, input: TextField): void {
  const { field } = input;
  let burst = {};
  let typedAt = 0;
  let selection = input.selection;
  /** Until the field loses the focus, further typing is part of the same change. */
  let unsettled: Source | undefined;
  field.addEventListener("beforeinput", () => {
    selection = input.selection;
  });
  field.onblur = () => {
    unsettled = undefined;
  };
  field.oninput = ({ timeStamp }) => {
    const { source, position, game } = workspace.state;
    const { cases } = game.outline;
    const isReplaced = coversAll(selection);
    if (timeStamp - typedAt > TYPING_PAUSE_MS || selection.selected !== "") burst = {};
    typedAt = timeStamp;
    if (isReplaced) workspace.change({ source: usersOwn(field.value) }, "replace", burst);
    else {
      const kind = source === unsettled && !selection.selected.includes("\n") ? "edit" : "revise";
      const typed: Source = { ...source, text: field.value, origin: "user" };
      workspace.change({ source: typed, position }, kind, burst);
      const last = workspace.state.game.outline.cases - 1;
      if (last >= cases && selection.after.trim() === "")
        workspace.change({ source: { ...typed, caseIndex: last } }, "adjust", burst);
    }
    // A text that came in one piece is settled at once; a first letter is not.
    unsettled = isReplaced && field.value.includes("\n") ? undefined : workspace.state.source;
    selection = input.selection;
    if (isReplaced) input.scrollToProblem();
  };
}

function listenToPastes(
  input: TextField,
  arrive: (text: string) => void,
  isOpen: () => boolean,
): void {
  const { field } = input;
  const isWhole = (text: string) =>
    input.isShortened ||
    text.length > LARGE_TEXT ||
    isWholeInput(text, input.selection, preferences.state.rules);
  const take = (event: Event, text: string) => {
    event.preventDefault();
    arrive(text.replaceAll("\r\n", "\n"));
  };

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || !isOpen()) return;
    const isInField =
      event.target instanceof Element &&
      event.target.closest("textarea, input:not([type=range]), dialog");
    if (event.target === field ? isWhole(text) : !isInField) take(event, text);
  });
  // Dragged text, and the clipboard of a phone's keyboard, come without a paste event.
  field.addEventListener("beforeinput", (event) => {
    const text = event.data ?? "";
    const isPaste =
      /^insert(Text|FromDrop)$/.test(event.inputType) && text.length >= SHORTEST_PASTE;
    if (isPaste && (coversAll(input.selection) ? learnRequestIn(text) : isWhole(text)))
      take(event, text);
  });
}

function createToolbar(workspace: Workspace, open: (text: string) => void): HTMLElement {
  const rules = createRulesChoice(
    "rules",
    () => workspace.state.source.rules,
    (chosen) => chooseRules(workspace, chosen),
  );
  const undo = iconButton(
    "undo",
    (words) => words.input.undo,
    () => workspace.undo(),
  );
  const redo = iconButton(
    "redo",
    (words) => words.input.redo,
    () => workspace.redo(),
  );
  const picker = filePicker("input-file", open);
  return div(
    "row toolbar",
    h(
      "h2",
      {},
      say((words) => words.input.title),
    ),
    div("grow", rules),
    div(
      "row",
      bind(undo, "disabled", () => workspace.state.past.length === 0),
      bind(redo, "disabled", () => workspace.state.future.length === 0),
      iconButton(
        "copy",
        (words) => words.input.copy,
        () => copy(workspace.state.source.text),
      ),
      iconButton(
        "open",
        (words) => words.input.open,
        () => picker.click(),
      ),
    ),
    picker,
  );
}
