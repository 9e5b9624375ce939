// What the cells of a group's table say, for the page and for Markdown.

import type { Step, StepState } from "../../../../pkg/internal_tools.js";
import { addressWith } from "../../../board/share.ts";
import { currentWords, preferences } from "../../../ui/preferences.ts";
import { STATE_SIGNS } from "../report/steps.ts";
import { tabWords, translate } from "../words.ts";
import type { Row } from "./group.ts";
import { isVerdict, type Summary } from "./summary.ts";

interface Cells {
  verdict: string;
  tone?: string;
  rules?: string;
  steps?: StepState[];
  line?: string;
  time?: string;
  notes?: string[];
  link?: string;
}

export const STEPS = ["spiral", "blizzard", "slide", "explode", "score", "transform"] as const;
export const COLUMNS = ["file", "verdict", ...STEPS, "line", "time", "mistake", "link"] as const;

export const isStep = (column: string): column is Step => STEPS.some((step) => step === column);

const TONES: Partial<Record<Summary["state"], string>> = {
  passed: "good",
  "passed-with-changes": "warning",
};

export function cellsOf(summary: Summary): Cells {
  const { state, title, rules, steps, line, milliseconds, fragment, notes, reason = "" } = summary;
  const { check, group } = tabWords();
  if (state === "unsupported")
    return { verdict: check.cannotRun, notes: [check.notYourFault, reason] };
  if (state === "failed") {
    const describe = currentWords()[summary.isDownloadFailure ? "downloadFailed" : "failed"];
    return { verdict: group.states.stopped, notes: [describe(reason)] };
  }
  if (!isVerdict(state)) return { verdict: group.states[state] };
  return {
    verdict: title ? translate(title.name) : check.verdicts[state],
    tone: title?.tone === "note" ? "" : (TONES[state] ?? "bad"),
    rules: rules && currentWords().rules[rules],
    steps,
    line: line?.toString(),
    time: milliseconds === undefined ? undefined : `${Math.ceil(milliseconds)} ms`,
    notes: notes?.[preferences.state.language],
    link: fragment && addressWith(fragment),
  };
}

const escaped = (text: string) => text.replace(/[\\`*_[\]<>|~&]/g, "\\$&");

/** A Markdown table, which also reads well as plain text in a chat. */
export function asMarkdown(rows: Row[]): string {
  const lines = rows.map(({ path, summary }) => {
    const { verdict, rules, steps, line = "", time = "", notes = [], link = "" } = cellsOf(summary);
    const signs = STEPS.map((_, index) => (steps?.[index] ? STATE_SIGNS[steps[index]] : ""));
    const judged = rules ? `${verdict} (${rules})` : verdict;
    return [escaped(path), judged, ...signs, line, time, escaped(notes.join(" ")), link];
  });
  const head = COLUMNS.map((column) => tabWords().group.columns[column]);
  const toLine = (cells: string[]) => `| ${cells.join(" | ").replace(/\s+/g, " ")} |\n`;
  return [head, head.map(() => "---"), ...lines].map(toLine).join("");
}
