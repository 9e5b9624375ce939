// What a group's table says about one solution. It is saved as it is, so it holds plain values, and
// its sentences in both languages.

import type { Report, Speed, Verdict } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { UnsupportedError } from "../../runtimes/sandbox/program.ts";
import type { Language } from "../../ui/preferences.ts";
import { type CheckWords, words as en } from "../../words/en-check.ts";
import { words as ko } from "../../words/ko-check.ts";
import { formatRatio } from "./speed.ts";

export interface Summary {
  /** With "failed" or "unsupported" the run could not be made, which says nothing about the program. */
  state: Verdict | keyof CheckWords["group"]["states"] | "failed" | "unsupported";
  rules?: Rules;
  /** Of a compile error. */
  line?: number;
  /** Of the link to its counterexample. */
  fragment?: string;
  notes?: Record<Language, string[]>;
  /** Why the run could not be made. */
  reason?: string;
}

/** The rows that "Check the rest" takes up. */
export const RESUMABLE: Summary["state"][] = ["stopped", "failed", "unsupported"];

export const isVerdict = (state: string): state is Verdict => state in en.check.verdicts;

export function summarizeReport(report: Report, speed: Speed | undefined): Summary {
  return {
    state: report.verdict,
    rules: report.rules,
    fragment: report.counterexamples[0]?.fragment,
    notes: { en: notesOn(report, speed, en), ko: notesOn(report, speed, ko) },
  };
}

export function summarizeFailure(error: unknown): Summary {
  const reason = (error instanceof Error ? error.message : String(error)).slice(0, 200);
  return { state: error instanceof UnsupportedError ? "unsupported" : "failed", reason };
}

function notesOn(report: Report, speed: Speed | undefined, { check, group }: CheckWords): string[] {
  const { findings, seenFindings, fit } = report;
  const lead = (index: number) => (index > 0 && fit === "alone" ? `${check.or} ` : "");
  const named = findings.map((finding, index) => lead(index) + check.finding(finding).what);
  if (named.length > 0 && fit === "partly") named.push(group.andMore);
  named.push(...seenFindings.map((finding) => check.finding(finding).what));
  if (named.length === 0 && report.counterexamples.length > 0) named.push(check.noneFits);
  const slow = speed?.isSlow ? [group.slow(formatRatio(speed))] : [];
  return [...named, ...report.adaptations.map(check.explain), ...slow];
}
