// Steps through a program's own board, by phase or write by write.

import "./compare.css";
import type { Frame, Playback } from "../../../../pkg/internal_tools.js";
import { div, fill, h, type IconName, icon, option, withId } from "../../../ui/dom.ts";
import { FrameLoop } from "../../../ui/frames.ts";
import { bind, iconButton, named, say, textButton } from "../../../ui/labels.ts";
import { onChange, Store, subscribe } from "../../../ui/store.ts";
import { isPlaying, pause } from "../../../workspace/playback.ts";
import type { Workspace } from "../../../workspace/workspace.ts";
import { tabWords, translate } from "../words.ts";
import { createBoards, type Moment, sidesAt } from "./boards.ts";
import { savePicture } from "./picture.ts";

/** How long play rests on a write, and on the end of a phase. */
const WRITE_MS = 110;
const PHASE_MS = 700;

interface ComparisonState extends Moment {
  isPlaying: boolean;
  /** The user has left the fault, so the editor follows the running line and its values. */
  hasStepped: boolean;
}

export class ComparisonView extends Store<ComparisonState> {
  readonly element = h("div", { id: "watch", className: "stack", ariaLive: "off" });

  /** `trueRun` is the other board of the tab. Only one of the two plays at a time. */
  constructor(
    private readonly trueRun: Workspace,
    isOpen: () => boolean,
  ) {
    super({ index: 0, isPlaying: false, hasStepped: false });
    const status = h(
      "p",
      { id: "watch-status", className: "caption grow" },
      say(() => this.#status()),
    );
    const save = textButton(
      () => tabWords().comparison.savePicture,
      () => savePicture(this.#status(), sidesAt(this.state)),
      "quiet",
    );
    fill(
      this.element,
      createBoards(() => this.state),
      bind(this.#createTransport(), "hidden", () => !this.#canStep),
      div("row", status, this.#createFaultButton(), save, this.#createVariableChoice()),
    );
    this.#playOn();
    onChange(
      () => [isOpen(), isPlaying(trueRun)],
      () => (!isOpen() || isPlaying(trueRun)) && this.update({ isPlaying: false }),
    );
    document.addEventListener(
      "keydown",
      (event) => isOpen() && this.element.isConnected && this.#takeKey(event),
    );
  }

  get frame(): Frame | undefined {
    return this.state.board?.frames[this.state.index];
  }

  /** A spiral's numbering is a single frame. */
  get #canStep(): boolean {
    return (this.state.board?.frames.length ?? 0) > 1;
  }

  open(playback: Playback | undefined): void {
    this.update({ playback, board: playback?.boards[0], isPlaying: false });
    if (playback) this.#goToFault();
  }

  /** Without a fault, to the board as it was read. */
  #goToFault(): void {
    const { board } = this.state;
    this.#go(board?.faultFrame ?? board?.frames.findIndex((frame) => frame.endsPhase) ?? 0);
    this.update({ hasStepped: false });
  }

  #go(wanted: number, keepsPlaying = false): void {
    const last = (this.state.board?.frames.length ?? 0) - 1;
    const index = Math.max(0, Math.min(wanted, last));
    pause(this.trueRun);
    this.update({ index, hasStepped: this.#canStep, isPlaying: keepsPlaying && index < last });
  }

  #goByPhase(by: 1 | -1): void {
    const { board, index } = this.state;
    let next = index + by;
    while (board?.frames[next]?.endsPhase === false) next += by;
    this.#go(next);
  }

  #togglePlay(): void {
    const { board, index, isPlaying } = this.state;
    this.#go(!isPlaying && index === (board?.frames.length ?? 0) - 1 ? 0 : index, !isPlaying);
  }

  #playOn(): void {
    const frames = new FrameLoop();
    let rested = 0;
    frames.add((elapsed) => {
      const { board, index } = this.state;
      rested += elapsed;
      if (this.state.isPlaying && rested > (this.frame?.endsPhase ? PHASE_MS : WRITE_MS)) {
        rested = 0;
        this.#go(index + 1, index + 1 !== board?.faultFrame);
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
    else if (end !== undefined) this.#go(end);
    else if (event.code === "Space" && !target.closest("button, summary")) this.#togglePlay();
    else return;
    event.preventDefault();
  }

  #status(): string {
    const words = tabWords().comparison;
    const { frame } = this;
    const phase = frame && this.state.playback?.phases[frame.phase];
    if (!frame || !phase) return "";
    const state = frame.endsPhase ? frame.differing.length > 0 && words.differs : words.underWay;
    const parts = [translate(phase.label), state, frame.line > 0 && words.line(frame.line)];
    return parts.filter(Boolean).join(" · ");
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
    slider.oninput = () => this.#go(slider.valueAsNumber);
    const ticks = div("ticks");
    subscribe(
      () => [this.state.board],
      () => {
        const { frames = [], faultFrame } = this.state.board ?? {};
        const tick = (index: number) => {
          const mark = h(
            "i",
            { className: index === faultFrame ? "fault" : "" },
            index === faultFrame && "✗",
          );
          mark.style.left = `${(100 * index) / Math.max(1, frames.length - 1)}%`;
          return mark;
        };
        slider.max = String(frames.length - 1);
        fill(
          ticks,
          ...frames.flatMap((frame, index) =>
            frame.endsPhase || index === faultFrame ? [tick(index)] : [],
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
    const fold = h(
      "details",
      { id: "fold-variables", className: "aside" },
      h(
        "summary",
        {},
        say(() => tabWords().comparison.variables),
      ),
      named(choice, () => tabWords().comparison.variable),
    );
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
        fold.hidden = boards().length < 2;
      },
    );
    choice.onchange = () => {
      const { hasStepped } = this.state;
      const phase = this.frame?.phase ?? 0;
      const board = boards()[Number(choice.value)];
      this.update({ board, index: 0 });
      if (hasStepped) this.#go(board?.frames.findLastIndex((frame) => frame.phase <= phase) ?? 0);
      else this.#goToFault();
    };
    return fold;
  }

  #createFaultButton(): HTMLElement {
    const jump = textButton(
      () => tabWords().comparison.firstDifference,
      () => this.#goToFault(),
      "quiet",
    );
    return bind(
      withId("watch-fault", jump),
      "hidden",
      () => this.state.board?.faultFrame === undefined || !this.#canStep,
    );
  }
}
