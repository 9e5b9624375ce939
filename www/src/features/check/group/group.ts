// Checks several solutions, one after another.

import type { Language } from "../../../runtimes/runtime.ts";
import type { Activity } from "../../../ui/activity.ts";
import { toast } from "../../../ui/notices.ts";
import { preferences } from "../../../ui/preferences.ts";
import { Store } from "../../../ui/store.ts";
import { readText } from "../../../ui/transfer.ts";
import { withPlainLineEnds } from "../editor/solution.ts";
import { type ChosenFile, MOST_SOLUTION_BYTES } from "../files.ts";
import { guessLanguage } from "../languages.ts";
import { isRunnable } from "../runnable.ts";
import { startCheck } from "../start.ts";
import { tabWords } from "../words.ts";
import { RESUMABLE, type Summary, summarize, summarizeFailure } from "./summary.ts";

const MOST_FILES = 200;

export interface Row {
  path: string;
  code?: string;
  summary: Summary;
}

interface GroupState {
  rows: Row[];
  isRunning: boolean;
  /** The path of the row whose report is showing in place of the table. */
  opened?: string;
}

export class Group extends Store<GroupState> {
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
    this.update({ isRunning: true, opened: undefined });
    await this.activity.run(
      () => tabWords().check.steps.starting,
      async (signal) => {
        for (const [index, row] of this.state.rows.entries()) {
          if (row.summary.state !== "waiting") continue;
          const set = (summary: Summary) =>
            this.update({ rows: this.state.rows.with(index, { ...row, summary }) });
          set({ state: "checking" });
          const summary = await this.#judge(row, signal);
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
    const { checkRules, rules } = preferences.state;
    const source = { text: code, language };
    let summary: Summary | undefined;
    await startCheck(
      { source, rules: checkRules ?? rules, detectsRules: !checkRules },
      {
        signal,
        onProgress: (label, done, total) =>
          this.activity.show(() => `${path}: ${label()}`, done, total),
        onDescription: (description) => {
          summary = summarize(description);
        },
      },
    ).catch((error) => {
      // A verdict stands even if what follows it fails.
      summary ??= summarizeFailure(error);
    });
    return summary as Summary;
  }
}

async function toRow({ path, file }: ChosenFile): Promise<Row> {
  const text = file && file.size <= MOST_SOLUTION_BYTES ? await readText(file) : undefined;
  if (text === undefined) return { path, summary: { state: "unreadable" } };
  const code = withPlainLineEnds(text);
  const canRun = isRunnable(guessLanguage(code, path) ?? "other");
  return { path, code, summary: { state: canRun ? "waiting" : "not-runnable" } };
}
