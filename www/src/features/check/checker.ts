// Runs a check of the solution, and holds what it found.

import type { AdaptedSource } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { Program } from "../../runtimes/sandbox/program.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import { Activity } from "../../ui/activity.ts";
import { div } from "../../ui/dom.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { Store } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import { investigate } from "./investigate.ts";
import type { Result, Submission } from "./result.ts";
import { isRunnable } from "./runnable.ts";
import type { Solution } from "./solution.ts";
import type { Subject } from "./subject.ts";
import { askForAnswers } from "./typed-answers.ts";

interface CheckerState {
  result?: Result;
  /** The verdict is there, and its lines are still being looked for. */
  isBusy?: boolean;
  /** Why a run could not be made. */
  failure?: { error: unknown; language: Submission["language"] };
}

/** Until the user chooses for the check, it follows their choice in Play. */
export const checkRules = (): Rules => preferences.state.checkRules ?? preferences.state.rules;

export class Checker extends Store<CheckerState> {
  readonly activity: Activity;
  readonly questions = div("stack");
  #lastCounterexample?: string;
  #wantsCaseCount = false;

  constructor(
    private readonly solution: Solution,
    private readonly subject: Subject,
    private readonly saved: SavedWork,
    starters: HTMLButtonElement[],
  ) {
    super({});
    this.activity = new Activity(starters);
  }

  /** Whether the code, its language or the rules have changed since the result's check began. */
  get isStale(): boolean {
    const [checked, now] = [this.state.result?.submission, this.#submission];
    return (
      checked !== undefined &&
      (checked.code !== now.code ||
        checked.language !== now.language ||
        checked.rules !== now.rules)
    );
  }

  get #submission(): Submission {
    const { text, language } = this.solution.state;
    return { code: text, language, rules: checkRules() };
  }

  async check(): Promise<void> {
    if (!isRunnable(this.solution.state.language)) return this.askForAnswers();
    this.update({ result: undefined });
    await this.#withProgram(async (program, source, submission, signal) => {
      const { report, stop } = await investigate(program, {
        rules: submission.rules,
        source,
        first: this.#lastCounterexample,
        signal,
        show: (job) =>
          this.activity.show((words) => words.check.steps[job.stage], job.done, job.total),
      });
      this.#lastCounterexample = report.counterexample?.input;
      this.#wantsCaseCount = report.adaptations.some(({ id }) => id === "case-count");
      this.#conclude({ submission, report, stop: stop?.[1] }, stop !== undefined);
      if (!stop) return;
      this.activity.show((words) => words.check.steps.locating);
      this.update({ result: { submission, report, stop: await program.explain(...stop) } });
    });
  }

  async askForAnswers(): Promise<void> {
    const submission = this.#submission;
    this.update({ result: undefined });
    await this.#attempt((signal) => {
      this.activity.show((words) => words.check.steps.waiting, 0, 1);
      return askForAnswers(this.questions, {
        rules: submission.rules,
        saved: this.saved,
        signal,
        show: (typed) =>
          this.#conclude(typed && { submission, report: typed.report, packSize: typed.total }),
      });
    });
  }

  /** What the program prints for the board that is showing. */
  runOnBoard(): Promise<string | undefined> {
    const { game } = this.subject.view.workspace.state;
    const input = {
      input: `${this.#wantsCaseCount ? "1\n" : ""}${game.text}`,
      size: game.size,
      hasInputFile: true,
    };
    return this.#withProgram(async (program) => {
      const { stdout, stderr, outputFile = "" } = await program.run(input, true);
      return stdout + outputFile + stderr;
    });
  }

  #conclude(result: Result | undefined, isBusy = false): void {
    const [found, before] = [
      result?.report?.counterexample,
      this.state.result?.report?.counterexample,
    ];
    if (result && found && found.input !== before?.input) {
      this.subject.showCounterexample(found.input, result.submission.rules);
      play(this.subject.view.workspace);
    }
    this.update({ result, isBusy });
  }

  /** Compiles the code for `use`. A compile error becomes the result. */
  #withProgram<T>(
    use: (
      program: Program,
      source: AdaptedSource,
      submission: Submission,
      signal: AbortSignal,
    ) => Promise<T>,
  ): Promise<T | undefined> {
    const submission = this.#submission;
    if (submission.code.trim() === "")
      return Promise.resolve(void toast(currentWords().check.placeholder));
    // Code with only C's headers may be C++ all the same.
    const isMaybeCpp = submission.language === "c" && !this.solution.isChosen;
    const languages = [submission.language, ...(isMaybeCpp ? ["cpp"] : [])] as Language[];

    return this.#attempt(async (signal) => {
      let failed: Result | undefined;
      for (const language of languages) {
        const program = new Program(language, signal, (step, done, total) =>
          this.activity.show((words) => words.check.steps[step], done, total),
        );
        try {
          const source = await withJudge(
            async (judge) => judge.adapt(submission.code, language),
            signal,
          );
          const compileError = await program.compile(source.text);
          failed ??= compileError && { submission, compileError };
          if (compileError) continue;
          if (failed && this.solution.state.text === submission.code)
            this.solution.choose(language);
          return await use(program, source, { ...submission, language }, signal);
        } finally {
          program.dispose();
        }
      }
      return void this.#conclude(failed);
    });
  }

  /** Runs one activity, and keeps why if it could not be done. */
  async #attempt<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const { language } = this.solution.state;
    this.update({ failure: undefined });
    try {
      return await this.activity.run((words) => words.check.steps.starting, work);
    } catch (error) {
      // A verdict stands even if its lines could not be found.
      if (!this.state.isBusy) this.update({ result: undefined, failure: { error, language } });
      return undefined;
    } finally {
      this.update({ isBusy: false });
    }
  }
}
