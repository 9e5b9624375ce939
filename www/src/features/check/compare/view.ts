// Steps through a program's own board, by phase or write by write.

import "./compare.css";
import type { Playback, PlayedBoard } from "../../../../pkg/internal_tools.js";
import { div, fill, h, type IconName, icon, option, withId } from "../../../ui/dom.ts";
import { FrameLoop } from "../../../ui/frames.ts";
import { bind, iconButton, named, say, textButton } from "../../../ui/labels.ts";
import { onChange, Store, subscribe } from "../../../ui/store.ts";
import { isPlaying, jumpTo, play } from "../../../workspace/playback.ts";
import { sample, sourceOf } from "../../../workspace/reading.ts";
import { Workspace } from "../../../workspace/workspace.ts";
import { headingAt, tabWords } from "../words.ts";
import { createBoards, type Shown } from "./boards.ts";

/** How long play rests on a write, and on the end of a phase. */
const WRITE_MS = 110;
const PHASE_MS = 700;
/** Further than this, the true board jumps and does not play. */
const MOST_ANIMATED_PHASES = 2;

interface ComparisonState {
  playback?: Playback;
  board?: PlayedBoard;
  index: number;
  isPlaying: boolean;
  /** The user has moved, so the editor follows the running line and no longer the suspects. */
  hasStepped: boolean;
}

export class ComparisonView extends Store<ComparisonState> {
  readonly element = h("div", { id: "watch", className: "stack", ariaLive: "off" });
  readonly #truth = new Workspace({ source: sample(0) }, { isReadOnly: true });

  constructor(isOpen: () => boolean) {
    super({ index: 0, isPlaying: false, hasStepped: false });
    const status = h(
      "p",
      { id: "watch-status", className: "caption grow" },
      say(() => this.#status()),
    );
    fill(
      this.element,
      createBoards(this.#truth, () => this.#shown),
      this.#createTransport(),
      div("row", status, this.#createVariableChoice(), this.#createFaultButton()),
    );
    this.#playOn();
    onChange(
      () => [isOpen()],
      () => this.update({ isPlaying: false }),
    );
    document.addEventListener(
      "keydown",
      (event) => isOpen() && this.element.isConnected && this.#takeKey(event),
    );
  }

  get line(): number | undefined {
    return this.state.board?.steps[this.state.index]?.line || undefined;
  }

  /** Opens on the first difference, or else on the board as it was read. */
  open(playback: Playback): void {
    const { text, rules } = playback.input;
    this.#truth.reset({ source: sourceOf(text, "generator", rules) });
    const [board] = playback.boards;
    this.update({ playback, board, isPlaying: false });
    const read = board?.steps.findIndex((step) => step.endsPhase) ?? 0;
    this.#go(board?.faultStep ?? read, false);
    this.update({ hasStepped: false });
  }

  #go(wanted: number, isAnimated = true, keepsPlaying = false): void {
    const steps = this.state.board?.steps ?? [];
    const index = Math.max(0, Math.min(wanted, steps.length - 1));
    const from = this.#truth.state.target;
    const to = steps[index]?.position ?? 0;
    this.update({ index, hasStepped: true, isPlaying: keepsPlaying && index < steps.length - 1 });
    if (!isAnimated || to < from || to - from > MOST_ANIMATED_PHASES) jumpTo(this.#truth, to);
    else if (to > from) play(this.#truth, from, to);
  }

  #goByPhase(by: 1 | -1): void {
    const { board, index } = this.state;
    let next = index + by;
    while (board?.steps[next]?.endsPhase === false) next += by;
    this.#go(next);
  }

  #togglePlay(): void {
    const { board, index, isPlaying } = this.state;
    this.#go(!isPlaying && index === (board?.steps.length ?? 0) - 1 ? 0 : index, true, !isPlaying);
  }

  #playOn(): void {
    const frames = new FrameLoop();
    let rested = 0;
    frames.add((elapsed) => {
      const { board, index } = this.state;
      const endsPhase = board?.steps[index]?.endsPhase;
      rested = endsPhase && isPlaying(this.#truth) ? 0 : rested + elapsed;
      if (this.state.isPlaying && rested > (endsPhase ? PHASE_MS : WRITE_MS)) {
        rested = 0;
        this.#go(index + 1, true, index + 1 !== board?.faultStep);
      }
      return this.state.isPlaying;
    });
    subscribe(
      () => [this.state.isPlaying],
      () => frames.request(),
    );
  }

  #takeKey(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (
      target.closest(
        "textarea, select, input:not([type=range]), [contenteditable], dialog, .stage, [role=tab]",
      )
    )
      return;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.code] as 1 | -1 | undefined;
    const end = { Home: 0, End: Infinity }[event.code];
    if (by && event.shiftKey) this.#go(this.state.index + by);
    else if (by) this.#goByPhase(by);
    else if (end !== undefined) this.#go(end, false);
    else if (event.code === "Space" && !target.closest("button, summary")) this.#togglePlay();
    else return;
    event.preventDefault();
  }

  get #shown(): Shown {
    const { playback, board, index } = this.state;
    const step = board?.steps[index];
    const before = board?.steps[index - 1]?.cells ?? [];
    const length = Math.max(step?.cells.length ?? 0, before.length);
    const changed = Array.from({ length }, (_, at) => at).filter(
      (at) => (step?.cells[at] ?? 0) !== (before[at] ?? 0),
    );
    return {
      name: board?.name ?? "",
      step,
      written: changed.length === 1 && step?.differing.length === 0 ? changed[0] : undefined,
      misplaced: index === board?.faultStep ? playback?.misplaced : undefined,
    };
  }

  #status(): string {
    const words = tabWords().comparison;
    const step = this.state.board?.steps[this.state.index];
    const { game } = this.#truth.state;
    if (!step || step.position > game.end) return "";
    if (this.#shown.misplaced) return `${words.spiralStep} · ${words.differs}`;
    const phase = step.position > 0 ? headingAt(game, step.position) : words.reading;
    const state = !step.endsPhase
      ? words.underWay
      : step.differing.length > 0
        ? words.differs
        : words.agrees;
    return `${phase} · ${state}${step.line ? ` · ${words.line(step.line)}` : ""}`;
  }

  #createTransport(): HTMLElement {
    const control = (
      name: IconName,
      label: "phaseBack" | "writeBack" | "writeForward" | "phaseForward",
      act: () => void,
    ) => iconButton(name, () => tabWords().comparison[label], act);
    const action = () => (this.state.isPlaying ? "pause" : "play");
    const toggle = h("button", {
      type: "button",
      className: "round primary",
      onclick: () => this.#togglePlay(),
    });
    subscribe(
      () => [action()],
      () => fill(toggle, icon(action())),
    );

    const slider = h("input", { id: "watch-step", type: "range", min: "0" });
    slider.oninput = () => this.#go(slider.valueAsNumber, false);
    const ticks = div("ticks");
    subscribe(
      () => [this.state.board],
      () => {
        const { steps = [], faultStep } = this.state.board ?? {};
        const tick = (index: number) => {
          const mark = h(
            "i",
            { className: index === faultStep ? "fault" : "" },
            index === faultStep && "✗",
          );
          mark.style.left = `${(100 * index) / Math.max(1, steps.length - 1)}%`;
          return mark;
        };
        slider.max = String(steps.length - 1);
        fill(
          ticks,
          ...steps.flatMap((step, index) =>
            step.endsPhase || index === faultStep ? [tick(index)] : [],
          ),
        );
      },
    );
    subscribe(
      () => [this.state.board, this.state.index],
      () => Object.assign(slider, { valueAsNumber: this.state.index }),
    );
    return div(
      "transport",
      control("start", "phaseBack", () => this.#goByPhase(-1)),
      control("back", "writeBack", () => this.#go(this.state.index - 1)),
      named(toggle, () => tabWords().comparison[action()]),
      control("forward", "writeForward", () => this.#go(this.state.index + 1)),
      control("end", "phaseForward", () => this.#goByPhase(1)),
      div(
        "scrubber timeline",
        named(slider, () => tabWords().comparison.timeline, false),
        Object.assign(ticks, { ariaHidden: "true" }),
      ),
    );
  }

  #createVariableChoice(): HTMLElement {
    const choice = h("select", { id: "watch-variable" });
    const boards = () => this.state.playback?.boards ?? [];
    subscribe(
      () => [this.state.playback],
      () => {
        fill(
          choice,
          ...boards().map((it, index) =>
            option(index, it.function ? `${it.name} · ${it.function}()` : it.name),
          ),
        );
        choice.hidden = boards().length < 2;
      },
    );
    choice.onchange = () => {
      const { board: old, index } = this.state;
      const board = boards()[Number(choice.value)];
      const position = old?.steps[index]?.position ?? 0;
      const same = board?.steps.findLastIndex((step) => step.position <= position) ?? 0;
      const isAtFault = index === old?.faultStep;
      this.update({ board, index: 0 });
      this.#go(isAtFault ? (board?.faultStep ?? same) : same, false);
    };
    return named(choice, () => tabWords().comparison.variable);
  }

  #createFaultButton(): HTMLElement {
    const jump = textButton(
      () => tabWords().comparison.firstDifference,
      () => this.#go(this.state.board?.faultStep ?? 0, false),
    );
    return bind(
      withId("watch-fault", jump),
      "hidden",
      () => this.state.board?.faultStep === undefined,
    );
  }
}
