// What a run did, in any language.

import type { Run } from "../../pkg/internal_tools.js";

/** As in the judge. */
export const MOST_OUTPUT = 16 * 2 ** 20;
export const FLOOD = 2 ** 20;

export interface CompileError {
  message: string;
  line?: number;
}

export interface RunResult extends Run {
  line?: number;
  /** Where compiled code stopped, the innermost call first. */
  addresses?: number[];
  /** The runtime is not fit for another run. */
  isSpent?: boolean;
}

export type Execute = (input: string, limit: number) => RunResult | Promise<RunResult>;

/** Thrown through the program to end it. */
export class Halt extends Error {}

/** Collects what a program prints, and halts one that prints without end. */
export class Recorder {
  readonly result: RunResult = { stdout: "", stderr: "", adaptations: [] };

  get printed(): number {
    return this.result.stdout.length + this.result.stderr.length;
  }

  write(stream: "stdout" | "stderr", text: string): void {
    if (this.printed + text.length > MOST_OUTPUT) this.result.stopped = "output-limit";
    if (this.result.stopped) throw new Halt();
    this.result[stream] += text;
  }

  timeOut(line?: number): void {
    this.result.stopped ??= this.printed > FLOOD ? "output-limit" : "timeout";
    this.result.line ??= line;
  }

  /** Any file that a program opens is its input, or its output. */
  open(path: unknown, isForWriting: boolean): void {
    const isStream = typeof path === "number" || /^(\.?\/)?dev\/std(in|out)$/.test(String(path));
    const adaptation = isForWriting ? "output-file" : "input-file";
    if (!isStream && !this.result.adaptations.includes(adaptation))
      this.result.adaptations.push(adaptation);
  }

  crash(message: string): void {
    this.result.stopped ??= "crash";
    this.result.stderr += message;
  }
}
