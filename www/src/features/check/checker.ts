// Runs a check of the solution, and shows its progress and its verdict.

import { bringIntoView } from "../../board/view.ts";
import type { Rules } from "../../engine/game.ts";
import { DownloadError } from "../../runtimes/sandbox/downloads.ts";
import { Program } from "../../runtimes/sandbox/program.ts";
import { Activity } from "../../ui/activity.ts";
import { button, type Child, div, fill, h } from "../../ui/dom.ts";
import { bind, say } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { Store, watch } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import { askByHand } from "./by-hand.ts";
import type { Editor } from "./editor.ts";
import { investigate, type Result } from "./investigate.ts";
import { isRunnable } from "./runnable.ts";
import type { Solution } from "./solution.ts";
import type { Subject } from "./subject.ts";
import { describeResult, verdictOf } from "./verdict.ts";

interface CheckerState {
  result?: Result;
  /** The code that `result` is about. */
  checkedCode?: string;
  /** Why a run could not be made. */
  failure?: { error: unknown; retry?: () => unknown };
}

export class Checker extends Store<CheckerState> {
  readonly elements: HTMLElement[];
  readonly #activity: Activity;
  readonly #byHand = div("stack");
  readonly #verdict = h("div", { id: "verdict", className: "stack", role: "status" });
  #lastCounterexample?: string;
  #wantsCaseCount = false;

  constructor(
    private readonly solution: Solution,
    private readonly editor: Editor,
    private readonly subject: Subject,
    starters: HTMLButtonElement[],
  ) {
    super({});
    this.#activity = new Activity(starters);
    const changed = h(
      "p",
      { className: "note" },
      say((words) => words.check.codeChanged),
    );
    bind(
      changed,
      "hidden",
      () => !this.state.result || this.state.checkedCode === solution.state.text,
    );
    this.elements = [this.#activity.element, this.#byHand, changed, this.#verdict];
    watch(
      () => [this.state, currentWords(), preferences.state.isDark],
      () => {
        fill(this.#verdict, ...this.#describe());
        if (this.state.result) this.#verdict.dataset.verdict = verdictOf(this.state.result);
        else delete this.#verdict.dataset.verdict;
        const line =
          this.state.result &&
          (this.state.result.report ? this.state.result.line : this.state.result.compileError.line);
        if (line) this.#verdict.dataset.lines = String(line);
        else delete this.#verdict.dataset.lines;
      },
    );
  }

  async check(rules: Rules): Promise<void> {
    const code = this.solution.state.text;
    this.update({ result: undefined, failure: undefined });
    this.editor.mark(undefined);
    const result = await this.#attempt(
      () => this.check(rules),
      (signal) => {
        if (!isRunnable(this.solution.state.language)) {
          this.#activity.show((words) => words.check.steps.waiting, 0, 1);
          return askByHand(this.#byHand, rules, signal);
        }
        return this.#withProgram(signal, (program) =>
          investigate(program, code, {
            rules,
            first: this.#lastCounterexample,
            signal,
            show: (job) =>
              this.#activity.show((words) => words.check.steps[job.stage], job.done, job.total),
          }),
        );
      },
    );
    if (result) this.#conclude(result, code);
  }

  /** What the program prints for the board that is showing. */
  runOnBoard(): Promise<string | undefined> {
    const [{ game }, code] = [this.subject.view.workspace.state, this.solution.state.text];
    const input = `${this.#wantsCaseCount ? "1\n" : ""}${game.text}`;
    const printed = async (program: Program) => {
      const compileError = await program.compile(code);
      if (compileError) return void this.#conclude({ compileError }, code);
      const { stdout, stderr } = await program.run(
        { input, size: game.size, hasInputFile: true },
        true,
      );
      return stdout + stderr;
    };
    this.update({ failure: undefined });
    return this.#attempt(undefined, (signal) => this.#withProgram(signal, printed));
  }

  #describe(): Child[] {
    const { result, failure } = this.state;
    if (failure) {
      const [{ check, failed, tryAgain }, { error, retry }] = [currentWords(), failure];
      const reason = error instanceof Error ? error.message : String(error);
      const message = (error instanceof DownloadError ? check.downloadFailed : failed)(reason);
      return [
        h("p", { className: "note bad" }, `${message} `, retry && button("link", retry, tryAgain)),
      ];
    }
    if (!result) return [];
    return describeResult(result, (input, rules, position) => {
      this.subject.showCounterexample(input, rules, position);
      bringIntoView(this.subject.view);
    });
  }

  #conclude(result: Result, checkedCode: string): void {
    if (result.report) {
      const { counterexample, adaptations } = result.report;
      this.#lastCounterexample = counterexample?.input;
      this.#wantsCaseCount = adaptations.some(({ id }) => id === "case-count");
      if (counterexample) {
        this.subject.showCounterexample(counterexample.input, result.rules);
        play(this.subject.view.workspace);
      }
    }
    this.update({ result, checkedCode });
    if (checkedCode === this.solution.state.text)
      this.editor.mark(result.report ? result.line : result.compileError.line);
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  async #withProgram<T>(
    signal: AbortSignal,
    use: (program: Program) => Promise<T>,
  ): Promise<T | undefined> {
    const { language } = this.solution.state;
    if (!isRunnable(language)) return undefined;
    const program = new Program(language, signal, (step, done, total) =>
      this.#activity.show((words) => words.check.steps[step], done, total),
    );
    try {
      return await use(program);
    } finally {
      program.dispose();
      this.update({});
    }
  }

  /** Runs one activity, and shows why if it could not be done. */
  async #attempt<T>(
    retry: (() => unknown) | undefined,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    const { language, text } = this.solution.state;
    if (isRunnable(language) && text.trim() === "")
      return void toast(currentWords().check.placeholder);
    try {
      return await this.#activity.run((words) => words.check.steps.starting, work);
    } catch (error) {
      return void this.update({ result: undefined, failure: { error, retry } });
    }
  }
}
