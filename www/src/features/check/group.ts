// Checks several solutions, one after another.

import type { Report } from "../../../pkg/internal_tools.js";
import { withJudge } from "../../engine/judge.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { Program } from "../../runtimes/sandbox/program.ts";
import type { Activity } from "../../ui/activity.ts";
import { toast } from "../../ui/notices.ts";
import { preferences } from "../../ui/preferences.ts";
import { Store } from "../../ui/store.ts";
import { readText } from "../../ui/transfer.ts";
import type { CheckWords } from "../../words/en-check.ts";
import type { ChosenFile } from "./files.ts";
import { RESUMABLE, type Summary, summarizeFailure, summarizeReport } from "./group-summary.ts";
import { investigate } from "./investigate.ts";
import { guessLanguage } from "./languages.ts";
import { isRunnable } from "./runnable.ts";
import { withPlainLineEnds } from "./solution.ts";
import { compareSpeed } from "./speed.ts";
import { tabWords } from "./words.ts";

const MOST_FILES = 200;
/** No solution is this long. */
const MOST_BYTES = 1 << 20;

export interface Row {
  path: string;
  code?: string;
  summary: Summary;
}

export class Group extends Store<{ rows: Row[]; isRunning: boolean }> {
  constructor(private readonly activity: Activity) {
    super({ rows: [], isRunning: false });
  }

  async check(files: ChosenFile[]): Promise<void> {
    const words = tabWords().group;
    if (files.length === 0) return toast(words.none);
    if (files.length > MOST_FILES) return toast(words.tooMany(files.length, MOST_FILES));
    const byPath = (a: Row, b: Row) => a.path.localeCompare(b.path, undefined, { numeric: true });
    const rows = (await Promise.all(files.map(toRow))).sort(byPath);
    if (this.activity.isRunning) return toast(words.busy);
    this.update({ rows });
    await this.resume();
  }

  /** Checks the rows that a stop or a failure has left without a verdict. */
  async resume(): Promise<void> {
    if (this.activity.isRunning) return toast(tabWords().group.busy);
    this.#mark(RESUMABLE, "waiting");
    this.update({ isRunning: true });
    await this.activity.run(
      () => tabWords().check.steps.starting,
      async (signal) => {
        for (const [index, row] of this.state.rows.entries()) {
          if (row.summary.state !== "waiting") continue;
          const set = (summary: Summary) =>
            this.update({ rows: this.state.rows.with(index, { ...row, summary }) });
          set({ state: "checking" });
          const summary = await this.#judge(row, signal).catch(summarizeFailure);
          signal.throwIfAborted();
          set(summary);
        }
      },
    );
    this.#mark(["waiting", "checking"], "stopped");
    this.update({ isRunning: false });
  }

  #mark(from: Summary["state"][], state: "waiting" | "stopped"): void {
    const mark = (row: Row) =>
      from.includes(row.summary.state) ? { ...row, summary: { state } } : row;
    this.update({ rows: this.state.rows.map(mark) });
  }

  async #judge({ path, code = "" }: Row, signal: AbortSignal): Promise<Summary> {
    const language = guessLanguage(code, path) as Language;
    const show = (step: keyof CheckWords["check"]["steps"], done?: number, total?: number) =>
      this.activity.show(() => `${path}: ${tabWords().check.steps[step]}`, done, total);
    const program = new Program(language, signal, show);
    let report: Report;
    try {
      const source = await withJudge(async (judge) => judge.adapt(code, language), signal);
      const error = await program.compile(source.text);
      if (error) return { state: "compile-error", line: error.line };
      const { checkRules, rules } = preferences.state;
      ({ report } = await investigate(program, {
        rules: checkRules ?? rules,
        detectsRules: !checkRules,
        source,
        signal,
        show: (job) => show(job.stage, job.done, job.total),
      }));
    } finally {
      program.dispose();
    }
    show("timing");
    const timing = report.slowest && compareSpeed(language, report.slowest, signal);
    // A verdict stands without its speed.
    return summarizeReport(report, await timing?.catch(() => undefined));
  }
}

async function toRow({ path, file }: ChosenFile): Promise<Row> {
  const text = file && file.size <= MOST_BYTES ? await readText(file) : undefined;
  if (text === undefined) return { path, summary: { state: "unreadable" } };
  const code = withPlainLineEnds(text);
  const canRun = isRunnable(guessLanguage(code, path) ?? "other");
  return { path, code, summary: { state: canRun ? "waiting" : "not-runnable" } };
}
