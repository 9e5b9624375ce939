// One long piece of work at a time, with its progress and its Stop button.

import "./activity.css";
import { div, h } from "./dom.ts";
import { caption, named, type Phrase, textButton } from "./labels.ts";
import { Store } from "./store.ts";

export class Activity {
  readonly #step = new Store<{ phrase: Phrase }>({ phrase: () => "" });
  readonly #bar = named(h("progress"), (words) => this.#step.state.phrase(words), false);
  readonly #label = caption((words) => this.#step.state.phrase(words));
  readonly #stop = textButton(
    (words) => words.stop,
    () => this.stop(),
  );
  readonly element = div("activity", div("grow stack", this.#label, this.#bar), this.#stop);
  #running?: AbortController;
  #onEnd?: () => void;

  /** `starters` are disabled while the work runs. */
  constructor(private readonly starters: HTMLButtonElement[]) {
    this.element.hidden = true;
  }

  /** Without a total, the bar only shows that something is going on. */
  show(phrase: Phrase, done = 0, total = 0): void {
    this.#step.update({ phrase });
    if (total) Object.assign(this.#bar, { max: total, value: done });
    else this.#bar.removeAttribute("value");
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  stop(): void {
    this.#running?.abort();
  }

  /** Stops the work, and calls `start` once it has ended. A later call takes an earlier one's place. */
  replaceWith(start: () => void): void {
    if (this.isRunning) {
      this.#onEnd = start;
      this.stop();
    } else start();
  }

  /** Gives nothing if the work was stopped. */
  async run<T>(phrase: Phrase, work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const running = new AbortController();
    const starter = this.starters.find((it) => it === document.activeElement);
    this.#setRunning(running);
    this.show(phrase);
    try {
      return await work(running.signal);
    } catch (error) {
      if (running.signal.aborted) return undefined;
      throw error;
    } finally {
      this.#setRunning(undefined);
      if ([document.body, this.#stop].some((it) => it === document.activeElement))
        starter?.focus({ preventScroll: true });
      const start = this.#onEnd;
      this.#onEnd = undefined;
      start?.();
    }
  }

  #setRunning(running: AbortController | undefined): void {
    this.#running = running;
    this.element.hidden = !running;
    for (const starter of this.starters) starter.disabled = Boolean(running);
  }
}
