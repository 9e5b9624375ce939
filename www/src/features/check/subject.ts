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

export class Subject extends Store<{ isCounterexample: boolean }> {
  readonly view: BoardView;
  /** Says which board it is, and leads to the other. */
  readonly element: HTMLElement;

  constructor({ play, saved, isOpen, goToPlay }: TabContext) {
    const last = saved.tab.read("counterexample", INPUT);
    super({ isCounterexample: last !== undefined });
    const workspace = new Workspace(last ? fromSaved(last) : play.version, { isReadOnly: true });
    this.view = createBoardView(workspace);

    let copied: Source = play.state.source;
    const copyFromPlay = () => {
      copied = play.state.source;
      workspace.reset(play.version);
      this.update({ isCounterexample: false });
    };
    watch(
      () => [isOpen(), play.state.source],
      () => {
        // A counterexample that was taken to Play is still the counterexample.
        const isSame =
          play.state.source.text === workspace.state.source.text && this.state.isCounterexample;
        if (isOpen() && play.state.source !== copied && !isSame) copyFromPlay();
      },
    );
    addEventListener("pagehide", () => {
      if (this.state.isCounterexample)
        saved.saveForReload("counterexample", INPUT, toSaved(workspace.version));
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
    this.update({ isCounterexample: true });
  }
}
