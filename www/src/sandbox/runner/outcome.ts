// What a run did, in any language.

import type { Run } from "../../../pkg/internal_tools.js";

/** As in the judge. */
export const MOST_OUTPUT = 16 * 2 ** 20;
export const FLOOD = 2 ** 20;

export interface Fault {
  message: string;
  line?: number;
}

export interface Outcome extends Run {
  line?: number;
  /** Where compiled code stopped, the innermost call first. */
  addresses?: number[];
  /** The runtime is not fit for another run. */
  isSpent?: boolean;
}

export type Execute = (input: string, limit: number) => Outcome | Promise<Outcome>;

/** Thrown through the program to end it. */
export class Halt extends Error {
  constructor(readonly stopped?: Run["stopped"]) {
    super("The program was stopped.");
  }
}

/** Collects what a program prints, and halts one that prints without end. */
export class Recorder {
  readonly outcome: Outcome = { stdout: "", stderr: "", adaptations: [] };
  #writes = 0;
  readonly #deadline: number;

  constructor(limit: number) {
    // Just before the page would stop it, which could not tell a flood from an endless loop.
    this.#deadline = performance.now() + limit * 0.8;
  }

  write(stream: "stdout" | "stderr", text: string): void {
    const { outcome } = this;
    const printed = outcome.stdout.length + outcome.stderr.length + text.length;
    const isLate =
      printed > FLOOD && ++this.#writes % 256 === 0 && performance.now() > this.#deadline;
    if (printed > MOST_OUTPUT || isLate) outcome.stopped = "output-limit";
    if (outcome.stopped) throw new Halt(outcome.stopped);
    outcome[stream] += text;
  }

  /** Any file that a program opens is its input, or its output. */
  open(path: unknown, isForWriting: boolean): void {
    const isStream = typeof path === "number" || /^(\.?\/)?dev\/std(in|out)$/.test(String(path));
    const adaptation = isForWriting ? "output-file" : "input-file";
    if (!isStream && !this.outcome.adaptations.includes(adaptation))
      this.outcome.adaptations.push(adaptation);
  }

  crash(message: string): void {
    this.outcome.stopped ??= "crash";
    this.outcome.stderr += message;
  }
}
