// What a check found, or one run on an input of the user's.

import type { Judgement, Report, Verdict } from "../../../pkg/internal_tools.js";
import type { Rules, Warning } from "../../engine/game.ts";
import type { CompileError, RunResult } from "../../runtimes/runtime.ts";
import type { LanguageId } from "./languages.ts";
import type { Watching } from "./locating.ts";

/** What was run. A result says nothing about any other. */
export interface Submission {
  code: string;
  language: LanguageId;
  rules: Rules;
}

interface Observed {
  submission: Submission;
  /** The run that failed, or the user's own. */
  run?: RunResult;
  watching?: Watching;
}

export interface Result extends Observed {
  compileError?: CompileError;
  report?: Report;
  /** Whether each sample came out right, once it has been run. */
  samples?: (boolean | undefined)[];
  /** For typed answers, how many inputs the pack has. */
  packSize?: number;
}

export interface Trial extends Observed {
  run: RunResult;
  judgement: Judgement;
  milliseconds: number;
  /** What no judge would give, in this input. */
  warnings: Warning[];
  /** The input was for the other rule set, and its direction codes were changed. */
  isTranslated: boolean;
}

/** Nothing while typed answers are right so far, and not complete. */
export function verdictOf({ report, packSize = 0 }: Result): Verdict | undefined {
  if (!report) return "compile-error";
  return report.counterexample || report.runs >= packSize ? report.verdict : undefined;
}

export function linesOf({
  compileError,
  run,
  watching,
}: Observed & Pick<Result, "compileError">): number[] {
  if (compileError?.line) return [compileError.line];
  return (run?.stopped && run.lines) || (watching?.walkthrough?.fault?.lines ?? []);
}
