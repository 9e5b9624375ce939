// The check's own input: the one from Play, a counterexample, or one that is typed here.

import type { Input } from "../../../pkg/internal_tools.js";
import type { TabContext } from "../../board/screen.ts";
import { type BoardView, createBoardView } from "../../board/view.ts";
import type { Rules } from "../../engine/game.ts";
import { type ChangeKind, Drafts } from "../../storage/drafts.ts";
import { INPUT } from "../../storage/formats.ts";
import { div, h, withId } from "../../ui/dom.ts";
import { bind, named, type Phrase, say, textButton } from "../../ui/labels.ts";
import { onChange, Store, subscribe } from "../../ui/store.ts";
import { pause } from "../../workspace/playback.ts";
import { type Source, sourceOf } from "../../workspace/reading.ts";
import { sampleUnder } from "../../workspace/samples.ts";
import { fromSaved, toSaved } from "../../workspace/saving.ts";
import { type Version, Workspace } from "../../workspace/workspace.ts";
import { tabWords } from "./words.ts";

type Kind = "fromPlay" | "counterexample" | "sample" | "typed";

const SHOWN = { version: 1, defaults: { input: INPUT.defaults, playText: "", isTyped: false } };
/** A text area with more than this freezes the page. */
const MOST_EDITABLE = 150_000;

export const fold = (title: Phrase, ...content: HTMLElement[]): HTMLDetailsElement =>
  h("details", { className: "card" }, h("summary", {}, say(title)), div("stack", ...content));

/** Whether at most one character was added, removed or changed. */
function isOneKeyApart(before: string, after: string): boolean {
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  const rest = Math.max(before.length, after.length) - start - 1;
  return rest <= 0 || before.slice(-rest) === after.slice(-rest);
}

export class Subject extends Store<{ kind: Kind; showsBoard: boolean }> {
  readonly view: BoardView;
  /** The input as text, and its true run, each folded. */
  readonly folds: [HTMLDetailsElement, HTMLDetailsElement];
  readonly #field = h("textarea", { id: "check-input", rows: 8, spellcheck: false, wrap: "off" });
  /** Play's input when this one was last set. Once it is another, the user wants to see that. */
  #seenInPlay: Source;

  constructor(
    private readonly context: TabContext,
    rules: () => Rules,
  ) {
    const { play, saved, isOpen } = context;
    const shown = saved.tab.read("check-input", SHOWN);
    const last = shown?.playText === play.state.source.text ? shown : undefined;
    const found = last?.input.origin === "sample" ? "sample" : "counterexample";
    super({
      kind: !last ? "fromPlay" : last.isTyped ? "typed" : found,
      showsBoard: true,
    });
    const workspace = new Workspace(last ? fromSaved(last.input) : play.version, {
      isReadOnly: true,
    });
    this.view = createBoardView(workspace);
    this.#seenInPlay = play.state.source;
    subscribe(
      () => [isOpen(), play.state.source],
      () =>
        isOpen() && play.state.source !== this.#seenInPlay && this.#show(play.version, "fromPlay"),
    );
    addEventListener("pagehide", () => {
      const input = toSaved(workspace.version);
      const isTyped = this.state.kind === "typed";
      if (this.state.kind === "fromPlay") saved.tab.remove("check-input");
      else
        saved.saveForReload("check-input", SHOWN, {
          input,
          isTyped,
          playText: this.#seenInPlay.text,
        });
    });

    const type = (text: string) => this.#show({ source: sourceOf(text, "user", rules()) }, "typed");
    const drafts = new Drafts(saved.input.recent);
    let lastKind: ChangeKind = "replace";
    this.#field.oninput = () => {
      const before = toSaved(workspace.version);
      // More than one key's worth is a paste or a cut, which must not overwrite the text before it.
      const isKey = isOneKeyApart(before.text, this.#field.value);
      lastKind = !isKey ? "replace" : lastKind === "replace" ? "revise" : "edit";
      type(this.#field.value);
      drafts.change(before, toSaved(workspace.version), lastKind);
    };
    onChange(
      () => [rules()],
      () => this.state.kind === "typed" && type(workspace.state.source.text),
    );
    const board = fold(
      () => tabWords().check.subject.trueRun,
      div("board-view", this.view.score, this.view.stage),
    );
    board.ontoggle = () => {
      this.update({ showsBoard: board.open });
      if (!board.open) pause(workspace);
    };
    this.folds = [this.#createInput(), bind(board, "open", () => this.state.showsBoard)];
  }

  /** Share then links to the input's fragment, which has its verdict. */
  showCounterexample({ text, rules, fragment }: Input, position = 0): void {
    const source = { ...sourceOf(text, "generator", rules), verdict: fragment };
    this.#show({ source, position }, "counterexample");
  }

  /** Once the program passes, its old counterexample is none any more. */
  dropCounterexample(): void {
    if (this.state.kind === "counterexample") this.#show(this.context.play.version, "fromPlay");
  }

  showSample(rules: Rules, index: number): void {
    this.#show({ source: sourceOf(sampleUnder(rules, index).text, "sample", rules) }, "sample");
    this.update({ showsBoard: true });
    this.folds[0].open = true;
    this.folds[0].scrollIntoView({ block: "start" });
  }

  /** Changes what Share links to. A verdict applies only while its own input is showing. */
  setVerdict(verdict: string | undefined): void {
    const { workspace } = this.view;
    workspace.update({ source: { ...workspace.state.source, verdict } });
  }

  showProblem(): void {
    this.folds[0].open = true;
    this.#field.focus();
    this.folds[0].scrollIntoView({ block: "nearest" });
  }

  #show(version: Version, kind: Kind): void {
    this.view.workspace.reset(version);
    this.#seenInPlay = this.context.play.state.source;
    this.update({ kind });
  }

  #createInput(): HTMLDetailsElement {
    const { workspace } = this.view;
    const { play, goToPlay } = this.context;
    const field = this.#field;
    subscribe(
      () => [workspace.state.source.text],
      () => {
        const { text } = workspace.state.source;
        field.readOnly = text.length > MOST_EDITABLE;
        if (field.value !== text) field.value = field.readOnly ? `${text.slice(0, 8000)} …` : text;
      },
    );
    const problem = h(
      "p",
      { className: "note bad", role: "alert" },
      say((words) => {
        const { line, column, internal_fault } = workspace.state.problem ?? {};
        return internal_fault
          ? `${line && column ? `${words.input.place(line, column)}: ` : ""}${words.fault(internal_fault)}`
          : "";
      }),
    );
    const actions = div(
      "row",
      withId(
        "open-in-play",
        textButton(
          () => tabWords().check.subject.openInPlay,
          () => goToPlay(workspace.state.source),
        ),
      ),
      textButton(
        () => tabWords().check.subject.showPlay,
        () => this.#show(play.version, "fromPlay"),
      ),
    );
    const title: Phrase = () => tabWords().check.subject[this.state.kind];
    return withId(
      "fold-input",
      fold(
        title,
        named(field, title, false),
        bind(problem, "hidden", () => !workspace.state.problem),
        bind(actions, "hidden", () => this.state.kind === "fromPlay"),
      ),
    );
  }
}
