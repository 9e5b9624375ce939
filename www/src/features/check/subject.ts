// The check's own board: the input from Play, until there is a counterexample to show.

import type { TabContext } from "../../board/screen.ts";
import { type BoardView, createBoardView } from "../../board/view.ts";
import type { Rules } from "../../engine/game.ts";
import { INPUT } from "../../storage/formats.ts";
import { div, withId } from "../../ui/dom.ts";
import { bind, caption, textButton } from "../../ui/labels.ts";
import { Store, watch } from "../../ui/store.ts";
import { type Source, sourceOf } from "../../workspace/reading.ts";
import { fromSaved, toSaved } from "../../workspace/saving.ts";
import { Workspace } from "../../workspace/workspace.ts";

const SHOWN = { version: 1, defaults: { input: INPUT.defaults, playText: "" } };

export class Subject extends Store<{ isCounterexample: boolean }> {
  readonly view: BoardView;
  /** Says which board it is, and leads to the other. */
  readonly element: HTMLElement;
  readonly #play: Workspace;
  /** Play's input when this board was last set. Once it is another, the user wants to see that. */
  #seenInPlay: Source;

  constructor({ play, saved, isOpen, goToPlay }: TabContext) {
    const shown = saved.tab.read("counterexample", SHOWN);
    const last = shown?.playText === play.state.source.text ? shown.input : undefined;
    super({ isCounterexample: last !== undefined });
    const workspace = new Workspace(last ? fromSaved(last) : play.version, { isReadOnly: true });
    this.view = createBoardView(workspace);

    [this.#play, this.#seenInPlay] = [play, play.state.source];
    const copyFromPlay = () => {
      this.#seenInPlay = play.state.source;
      workspace.reset(play.version);
      this.update({ isCounterexample: false });
    };
    watch(
      () => [isOpen(), play.state.source],
      () => isOpen() && play.state.source !== this.#seenInPlay && copyFromPlay(),
    );
    addEventListener("pagehide", () => {
      if (this.state.isCounterexample)
        saved.saveForReload("counterexample", SHOWN, {
          input: toSaved(workspace.version),
          playText: this.#seenInPlay.text,
        });
      else saved.tab.remove("counterexample");
    });

    const actions = div(
      "row",
      withId(
        "open-in-play",
        textButton(
          (words) => words.check.subject.openInPlay,
          () => goToPlay(workspace.state.source),
        ),
      ),
      textButton((words) => words.check.subject.showPlay, copyFromPlay),
    );
    this.element = div(
      "stack last",
      caption(({ check }) =>
        this.state.isCounterexample ? check.subject.counterexample : check.subject.fromPlay,
      ),
      bind(actions, "hidden", () => !this.state.isCounterexample),
    );
  }

  showCounterexample(input: string, rules: Rules, position = 0): void {
    this.view.workspace.reset({ source: sourceOf(input, "generator", rules), position });
    this.#seenInPlay = this.#play.state.source;
    this.update({ isCounterexample: true });
  }
}
