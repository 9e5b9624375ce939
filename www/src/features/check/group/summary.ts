// What a group's table says about one solution. It is saved as it is, so it holds plain values, and
// its sentences in both languages.

import type {
  Description,
  Sentence,
  StepState,
  Tone,
  Verdict,
} from "../../../../pkg/internal_tools.js";
import type { Rules } from "../../../engine/game.ts";
import { UnsupportedError } from "../../../runtimes/sandbox/program.ts";
import { DownloadError } from "../../../ui/errors.ts";
import type { Language } from "../../../ui/preferences.ts";
import { type CheckWords, words as en } from "../../../words/en-check.ts";

export interface Summary {
  /** With "failed" or "unsupported" the run could not be made, which says nothing about the program. */
  state: Verdict | keyof CheckWords["group"]["states"] | "failed" | "unsupported";
  rules?: Rules;
  /** The verdict as the judge put it. Older tables have only its `state`. */
  title?: { name: Sentence; tone: Tone };
  /** From the spiral to the transform. */
  steps?: StepState[];
  /** The first marked line. */
  line?: number;
  /** On its slowest input. */
  milliseconds?: number;
  /** Of the link to its counterexample. */
  fragment?: string;
  notes?: Record<Language, string[]>;
  /** Why the run could not be made. */
  reason?: string;
  isDownloadFailure?: boolean;
}

/** The rows that "Check the rest" takes up. */
export const RESUMABLE: Summary["state"][] = ["stopped", "failed", "unsupported"];

export const isVerdict = (state: string): state is Verdict => state in en.check.verdicts;

export function summarize(description: Description): Summary {
  const { verdict, name, tone, rules, steps, lines, milliseconds, counterexample, summary } =
    description;
  const notes = (language: Language) =>
    summary.map(({ lead, text }) => lead[language] + text[language]);
  return {
    state: verdict ?? "stopped",
    rules,
    title: { name, tone },
    steps: steps.map((step) => step.state),
    line: lines[0],
    milliseconds,
    fragment: counterexample?.fragment,
    notes: { en: notes("en"), ko: notes("ko") },
  };
}

export function summarizeFailure(error: unknown): Summary {
  const reason = (error instanceof Error ? error.message : String(error)).slice(0, 200);
  const state = error instanceof UnsupportedError ? "unsupported" : "failed";
  return { state, reason, isDownloadFailure: error instanceof DownloadError };
}
