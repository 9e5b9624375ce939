// Node's event loop. Its clock jumps to the next timer, so that waiting costs no time.

import type { Guard } from "../guard.ts";
import type { Callback } from "./context.ts";

interface Timer {
  due: number;
  task: () => unknown;
  period?: number;
  keepsAlive: boolean;
  ref(): Timer;
  unref(): Timer;
}

export class EventLoop {
  readonly #timers = new Set<Timer>();
  readonly #ticks: (() => unknown)[] = [];
  #now = 0;

  constructor(
    private readonly guard: Guard,
    private readonly fail: (error: unknown) => void,
  ) {}

  readonly timers = {
    setTimeout: (task: Callback, delay?: number, ...values: unknown[]) =>
      this.after(Math.max(1, Number(delay) || 1), () => task(...values)),
    setInterval: (task: Callback, delay?: number, ...values: unknown[]) => {
      const timer = this.timers.setTimeout(task, delay, ...values);
      return Object.assign(timer, { period: timer.due - this.#now });
    },
    setImmediate: (task: Callback, ...values: unknown[]) => this.after(0, () => task(...values)),
    clearTimeout: (timer: Timer) => void this.#timers.delete(timer),
    clearInterval: (timer: Timer) => void this.#timers.delete(timer),
    clearImmediate: (timer: Timer) => void this.#timers.delete(timer),
  };

  after(delay: number, task: () => unknown): Timer {
    const timer: Timer = {
      due: this.#now + delay,
      task,
      keepsAlive: true,
      ref: () => Object.assign(timer, { keepsAlive: true }),
      unref: () => Object.assign(timer, { keepsAlive: false }),
    };
    this.#timers.add(timer);
    return timer;
  }

  readonly nextTick = (task: Callback, ...values: unknown[]): void => {
    // One that is added in a promise's callback has no task around it that would run it.
    if (this.#ticks.push(() => task(...values)) === 1) this.queueMicrotask(() => {});
  };

  readonly queueMicrotask = (task: () => unknown): void => queueMicrotask(() => this.attempt(task));

  /** Runs a task, then the ticks that it has added. */
  attempt(task: () => unknown): void {
    try {
      this.guard.haltIfOver();
      task();
      while (this.#ticks.length > 0) this.#ticks.shift()?.();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Runs until nothing is left to wait for. The waits count towards `limit`. */
  async run(limit: number): Promise<void> {
    // A message lets promises settle. A real timer would add milliseconds to every task.
    const { port1, port2 } = new MessageChannel();
    try {
      for (;;) {
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        const waiting = [...this.#timers];
        if (this.guard.isOver || !waiting.some((it) => it.keepsAlive)) return;
        const timer = waiting.reduce((first, it) => (it.due < first.due ? it : first));
        this.#now = timer.due;
        // After the limit the guard goes on for a while, to see which lines repeat.
        if (this.#now > limit * (this.guard.isWatching ? 2 : 1))
          this.attempt(() => this.guard.passLimit());
        if (timer.period) timer.due += timer.period;
        else this.#timers.delete(timer);
        this.attempt(() => this.guard.checkLimits());
        this.attempt(timer.task);
      }
    } finally {
      port1.close();
    }
  }
}
