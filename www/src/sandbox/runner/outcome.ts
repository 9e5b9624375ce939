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
export class Halt extends Error {}

/** Collects what a program prints, and halts one that prints without end. */
export class Recorder {
  readonly outcome: Outcome = { stdout: "", stderr: "", adaptations: [] };

  get printed(): number {
    return this.outcome.stdout.length + this.outcome.stderr.length;
  }

  write(stream: "stdout" | "stderr", text: string): void {
    if (this.printed + text.length > MOST_OUTPUT) this.outcome.stopped = "output-limit";
    if (this.outcome.stopped) throw new Halt();
    this.outcome[stream] += text;
  }

  timeOut(line?: number): void {
    this.outcome.stopped ??= this.printed > FLOOD ? "output-limit" : "timeout";
    this.outcome.line ??= line;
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
