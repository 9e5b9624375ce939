// Collects what a program prints, and halts one that prints without end.

import FLOOD from "../../../crates/blizzard-judge/limits/flood-bytes.json";
import MOST_OUTPUT from "../../../crates/blizzard-judge/limits/most-output-bytes.json";
import type { RunResult } from "./runtime.ts";

export { FLOOD };

/** The puzzle's limit on memory. */
export const MOST_BYTES = 1024 * 2 ** 20;
/** After its limit on turns, a run goes on for at most this many, to show which loop repeats. */
export const MOST_WATCHED_TURNS = 1_000_000;
/** The judge knows such a crash by its first words. */
export const OUT_OF_MEMORY = `out of memory: it needs more than ${MOST_BYTES / 2 ** 20} MB`;
/** Asking for memory is free on a judge, and here it cannot always be seen how much gets used. */
export const RESERVED_MEMORY = `arrays of more than ${MOST_BYTES / 2 ** 20} MB in all (a judge counts only the part that is used)`;

export type Output = "stdout" | "stderr" | "outputFile";

/** Thrown through the program to end it. */
export class Halt extends Error {}

export class Recorder {
  readonly result: RunResult = { stdout: "", stderr: "" };
  #printed = 0;

  write(output: Output, text: string): void {
    this.#printed += text.length;
    if (this.#printed > MOST_OUTPUT) this.result.stopped ??= "output-limit";
    if (this.result.stopped) throw new Halt();
    this.result[output] = (this.result[output] ?? "") + text;
  }

  timeOut(lines?: number[]): void {
    this.result.stopped ??= this.#printed > FLOOD ? "output-limit" : "timeout";
    this.result.lines ??= lines;
  }

  crash(message: string, line?: number): void {
    this.result.stopped ??= "crash";
    this.result.stderr += message;
    if (line) this.result.lines ??= [line];
  }
}

/** What opening `path` for reading gives: standard input, the input file, or no file. */
export function readableAs(path: string, hasInputFile: boolean): "stdin" | "input" | undefined {
  if (/^\/?dev\/stdin$/.test(path)) return "stdin";
  return hasInputFile && /(^|[/\\])input\.txt$/.test(path) ? "input" : undefined;
}

/** Where what is written to `path` goes. */
export function writableAs(path: string): Output {
  return /^\/?dev\/stdout$/.test(path)
    ? "stdout"
    : /^\/?dev\/stderr$/.test(path)
      ? "stderr"
      : "outputFile";
}
