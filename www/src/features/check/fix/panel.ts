// "Show a fix": the button, the search with its progress, and what it has found.

import "./fix.css";
import { StateEffect } from "@codemirror/state";
import type { Offer, StepDescription } from "../../../../pkg/internal_tools.js";
import { stepCode } from "../../../solutions/code.ts";
import { Activity } from "../../../ui/activity.ts";
import { button, type Child, div, fill, h, icon, withId } from "../../../ui/dom.ts";
import { describeFailure } from "../../../ui/errors.ts";
import { currentWords, preferences } from "../../../ui/preferences.ts";
import { onChange, Store, subscribe } from "../../../ui/store.ts";
import { copy } from "../../../ui/transfer.ts";
import type { Checks, Result } from "../checks.ts";
import type { Editor } from "../editor/editor.ts";
import type { Follower } from "../follow/follower.ts";
import { prose, quoted } from "../report/boxes.ts";
import { isRunnable } from "../runnable.ts";
import { startFixSearch } from "../start.ts";
import { tabWords, translate } from "../words.ts";
import { offeredChange, quotedDifference, setHunks } from "./difference.ts";
import { fixWords } from "./words.ts";

interface FixState {
  isSearching: boolean;
  offer?: Offer;
  /** The offer is kept, so that asking again takes no search. */
  isHidden?: boolean;
  /** Why the search could not be made. */
  error?: unknown;
  /** The one that the report is showing. */
  step?: StepDescription;
}

export class FixPanel extends Store<FixState> {
  readonly #activity = new Activity([]);
  readonly #content = div("stack");
  readonly element = div("fix", this.#content, this.#activity.element);

  constructor(
    private readonly checks: Checks,
    private readonly editor: Editor,
    private readonly follower: Follower,
  ) {
    super({ isSearching: false });
    this.#activity.element.ariaLive = "off";
    editor.view.dispatch({ effects: StateEffect.appendConfig.of(offeredChange) });
    onChange(
      () => [this.#result?.submission],
      () => {
        this.#activity.stop();
        this.update({ offer: undefined, isHidden: false, error: undefined });
      },
    );
    onChange(
      () => [this.#offer],
      // The call may come in the middle of the editor's own update.
      () => queueMicrotask(() => this.#showInEditor()),
    );
    subscribe(
      () => [this.#result, this.state, this.#followedName, currentWords()],
      () => this.#draw(),
    );
  }

  showStep(step: StepDescription | undefined): void {
    if (step !== this.state.step) this.update({ step });
  }

  /** A finished check of the code that is in the editor. */
  get #result(): Result | undefined {
    const { result } = this.checks.state;
    return result?.description.isOver && !this.checks.isStale(result) ? result : undefined;
  }

  get #offer(): Offer | undefined {
    return this.state.isHidden ? undefined : this.state.offer;
  }

  /** Of the file whose text the editor mirrors, if there is one. */
  get #followedName(): string | undefined {
    const { source, name } = this.follower.state;
    return source && !this.follower.isPaused ? name : undefined;
  }

  async #search(): Promise<void> {
    const result = this.#result;
    const clues = result?.description.clues;
    if (!clues || this.state.isSearching) return;
    const isWanted = () => this.#result?.submission === result.submission;
    const onDescription = (offer: Offer) => isWanted() && this.update({ offer });
    const onProgress = this.#activity.show.bind(this.#activity);
    if (!this.state.offer) {
      this.update({ isSearching: true, error: undefined });
      const searching = this.#activity.run(
        () => tabWords().check.steps.starting,
        (signal) => startFixSearch(clues, { signal, onProgress, onDescription }),
      );
      this.#takeFocus();
      await searching.catch((error) => isWanted() && this.update({ error }));
    }
    this.update({ isSearching: false, isHidden: false });
    if (isWanted()) this.#takeFocus();
  }

  /** The button that was pressed is gone. Someone who has moved on since is left where they are. */
  #takeFocus(): void {
    const focused = document.activeElement;
    if (focused !== document.body && !this.element.contains(focused)) return;
    const choices = [...this.element.querySelectorAll<HTMLElement>("[data-fix], button")];
    choices.find((it) => it.offsetParent)?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  #showInEditor(): void {
    const hunks = this.#offer?.hunks ?? [];
    this.editor.view.dispatch({ effects: setHunks.of(hunks) });
    if (hunks[0]) this.editor.reveal(hunks[0].line);
  }

  #draw(): void {
    const result = this.#result;
    const offer = this.#offer;
    const { isSearching, error } = this.state;
    let parts: Child[] = [];
    if (result && offer) parts = [this.#drawOffer(result, offer)];
    else if (result && !result.description.clues) parts = [this.#drawUsual(result, false)];
    else if (result && !isSearching) {
      const ask = button("", () => this.#search(), fixWords().show);
      const failure = error !== undefined && describeFailure(error);
      parts = [
        failure && h("p", { className: "note bad" }, failure),
        div("row", withId("fix", ask)),
      ];
    }
    fill(this.#content, ...parts);
    this.element.hidden = !isSearching && !this.#content.hasChildNodes();
  }

  #drawOffer(result: Result, { extent, verdict, changes, hunks, text }: Offer): HTMLElement {
    const words = fixWords();
    const tone = { whole: "note good", steps: "note warning", none: "note" }[extent];
    const element = h("div", { className: "stack", tabIndex: -1 });
    element.dataset.fix = extent;
    const checked = h("p", { className: tone }, translate(verdict));
    if (text === undefined) return fill(element, checked, this.#drawUsual(result, true));

    const name = this.#followedName;
    const apply = () => {
      this.editor.replace(text);
      this.checks.activity.replaceWith(() => this.checks.check());
    };
    const hide = () => {
      this.update({ isHidden: true });
      this.#takeFocus();
    };
    return fill(
      element,
      checked,
      h("p", {}, ...prose(changes.map(translate).join(" "))),
      quotedDifference(hunks, result.description.clues?.source ?? ""),
      name !== undefined && h("p", { className: "caption" }, words.followed(name)),
      div(
        "row",
        name === undefined && withId("apply-fix", button("primary", apply, words.apply)),
        button(name === undefined ? "" : "primary", () => copy(text), icon("copy"), words.copy),
        button("", hide, words.hide),
      ),
    );
  }

  /** Our own code for the wrong step that is showing. It is folded unless it was asked for. */
  #drawUsual({ submission: { language, rules } }: Result, isOpen: boolean): Child {
    const { step } = this.state;
    if (step?.state !== "wrong" || !isRunnable(language)) return undefined;
    const title = fixWords().usual(translate(step.name));
    const style = { language, rules, comments: preferences.state.language };
    // Our explosion does the counting that the score adds up.
    const steps = step.id === "score" ? (["explode", "score"] as const) : [step.id];
    return h(
      "details",
      { id: "usual-code", open: isOpen },
      h("summary", {}, title),
      quoted(steps.map((it) => stepCode(it, style)).join("\n"), title),
      h("p", { className: "caption" }, ...prose(fixWords().usualNote)),
    );
  }
}
