// What a check found, or one run on an input of the user's.

import type {
  Counterexample,
  Judgement,
  Report,
  Speed,
  Verdict,
} from "../../../pkg/internal_tools.js";
import type { Rules, Warning } from "../../engine/game.ts";
import type { CompileError, RunResult } from "../../runtimes/runtime.ts";
import type { LanguageId } from "./languages.ts";
import type { Watching } from "./locating.ts";

/** What was run. A result says nothing about any other. */
export interface Submission {
  code: string;
  language: LanguageId;
  rules: Rules;
  /** The user left the rules to be detected. */
  detectsRules: boolean;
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
  /** The runs that were stopped, of the counterexamples after the first, by their jobs. */
  otherRuns?: Map<number, RunResult>;
  /** The samples spoke for other rules than those first tried. */
  hasSwitchedRules?: boolean;
  /** Of a program that passed, beside a plain solution. */
  speed?: Speed;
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
  return report.counterexamples.length > 0 || report.runs >= packSize ? report.verdict : undefined;
}

/** The link's fragment for a counterexample, without a diagnosis that the trace contradicts. */
export function fragmentFor(found: Counterexample, { watching }: Result): string | undefined {
  const isContradicted = Boolean(watching?.walkthrough?.fault?.contradicted.length);
  return isContradicted ? found.undiagnosedFragment : found.fragment;
}

export function linesOf({
  compileError,
  run,
  watching,
}: Observed & Pick<Result, "compileError">): number[] {
  if (compileError?.line) return [compileError.line];
  return (run?.stopped && run.lines) || (watching?.walkthrough?.fault?.lines ?? []);
}

export const toneOf = (verdict: Verdict): string =>
  verdict === "passed" ? "good" : verdict === "passed-with-changes" ? "warning" : "bad";
