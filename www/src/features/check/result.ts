// What a check found.

import type { Report, Verdict } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import type { CompileError, RunResult } from "../../runtimes/runtime.ts";
import type { LanguageId } from "./languages.ts";

/** What was checked. The result says nothing about any other. */
export interface Submission {
  code: string;
  language: LanguageId;
  rules: Rules;
}

export interface Result {
  submission: Submission;
  compileError?: CompileError;
  report?: Report;
  /** The counterexample's run, if it crashed or hit a limit. */
  stop?: RunResult;
  /** For typed answers, how many inputs the pack has. */
  packSize?: number;
}

/** Nothing while typed answers are right so far, and not complete. */
export function verdictOf({ report, packSize = 0 }: Result): Verdict | undefined {
  if (!report) return "compile-error";
  return report.counterexample || report.runs >= packSize ? report.verdict : undefined;
}

export function linesOf({ compileError, stop }: Result): number[] {
  return compileError?.line ? [compileError.line] : (stop?.lines ?? []);
}
