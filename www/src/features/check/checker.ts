// Runs the solution, through a check or on one input, and holds what that showed.

import type { AdaptedSource } from "../../../pkg/internal_tools.js";
import { compose, type Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { Program } from "../../runtimes/sandbox/program.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import { Activity } from "../../ui/activity.ts";
import { div } from "../../ui/dom.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { onChange, Store } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import { finishSamples, investigate, withCaseCount } from "./investigate.ts";
import { watchRun } from "./locating.ts";
import type { Result, Submission, Trial } from "./result.ts";
import { isRunnable } from "./runnable.ts";
import type { Solution } from "./solution.ts";
import type { Subject } from "./subject.ts";
import { askForAnswers } from "./typed-answers.ts";
import { tabWords } from "./words.ts";

interface CheckerState {
  result?: Result;
  /** A run on one input, made after the result. */
  trial?: Trial;
  /** The verdict or the trial is there, and its lines are still being looked for. */
  isBusy?: boolean;
  /** Why a run could not be made. */
  failure?: { error: unknown; language: Submission["language"]; retry: () => unknown };
}

interface Compiled {
  program: Program;
  source: AdaptedSource;
  submission: Submission;
  signal: AbortSignal;
}

/** On such input a right program may well give another answer. */
const OUTSIDE_CONSTRAINTS = [
  "gaps",
  "long-run",
  "zero-distance",
  "no-casts",
  "large-board",
  "many-casts",
];

/** Until the user chooses for the check, it follows their choice in Play. */
export const checkRules = (): Rules => preferences.state.checkRules ?? preferences.state.rules;

export class Checker extends Store<CheckerState> {
  readonly activity: Activity;
  readonly questions = div("stack");
  #lastCounterexample?: string;
  /** The code that the last check found to read a case count first. */
  #wantsCaseCount?: string;

  constructor(
    private readonly solution: Solution,
    private readonly subject: Subject,
    private readonly saved: SavedWork,
    starters: HTMLButtonElement[],
  ) {
    super({});
    this.activity = new Activity(starters);
    onChange(
      () => [subject.view.workspace.state.source],
      () => this.update({ trial: undefined }),
    );
    // The questions were about a program in the other language.
    onChange(
      () => [solution.state.language],
      () => this.questions.hasChildNodes() && this.activity.stop(),
    );
  }

  /** Whether the code, its language or the rules have changed since a run began. */
  isStale(observed: { submission: Submission } | undefined): boolean {
    const [then, now] = [observed?.submission, this.#submission];
    return (
      then !== undefined &&
      (then.code !== now.code || then.language !== now.language || then.rules !== now.rules)
    );
  }

  get #submission(): Submission {
    const { text, language } = this.solution.state;
    return { code: text, language, rules: checkRules() };
  }

  async check(): Promise<void> {
    if (!isRunnable(this.solution.state.language)) return this.askForAnswers();
    this.update({ result: undefined, trial: undefined });
    await this.#withProgram(
      () => this.check(),
      async ({ program, source, submission, signal }) => {
        const { rules } = submission;
        const { report, stop, samples } = await investigate(program, {
          rules,
          source,
          first: this.#lastCounterexample,
          signal,
          show: (job) =>
            this.activity.show(() => tabWords().check.steps[job.stage], job.done, job.total),
        });
        const found = report.counterexample;
        const wantsCaseCount = report.adaptations.some(({ id }) => id === "case-count");
        [this.#lastCounterexample, this.#wantsCaseCount] = [
          found?.input,
          wantsCaseCount ? submission.code : undefined,
        ];
        let result: Result = { submission, report, run: stop?.[1], samples };
        this.#conclude(result, found !== undefined);
        if (!found) return;

        const add = (more: Partial<Result>) => {
          result = { ...result, ...more };
          this.update({ result });
        };
        const dress = withCaseCount(wantsCaseCount);
        this.activity.show(() => tabWords().check.steps.locating);
        if (stop) add({ run: await program.explain(...stop) });
        else
          add({
            watching: await watchRun(
              program,
              { ...found, rules },
              { source: source.text, dress, report, signal },
            ),
          });
        add({ samples: await finishSamples(program, rules, samples, dress, signal) });
      },
    );
  }

  /** Runs the code once, on the input that the tab is showing. */
  async runOnce(): Promise<void> {
    const { workspace } = this.subject.view;
    const { game, problem, source: given } = workspace.state;
    if (problem) return this.subject.showProblem();
    const [rules, { size, casts, warnings }] = [checkRules(), game.outline];
    const watched = { input: compose(size, rules, game.start.join(""), casts), size, rules };
    const isTranslated = rules !== game.outline.rules;
    const { result } = this.state;
    this.update({ trial: undefined, result: result?.compileError ? undefined : result });
    // "This input" is the one that is showing.
    const show = (trial: Trial) =>
      workspace.state.source === given && this.update({ trial, isBusy: true });
    await this.#withProgram(
      () => this.runOnce(),
      async ({ program, source, submission, signal }) => {
        this.activity.show(() => tabWords().check.steps.running);
        const dress = withCaseCount(this.#wantsCaseCount === submission.code);
        const input = { input: dress(watched.input), size, hasInputFile: true };
        const { milliseconds, ...run } = await program.run(input, true);
        const judgement = await withJudge(
          async (judge) => judge.judgeRun(watched.input, rules, run),
          signal,
        );
        let trial: Trial = {
          submission,
          run,
          judgement,
          milliseconds,
          isTranslated,
          warnings: warnings.filter(({ code }) => OUTSIDE_CONSTRAINTS.includes(code)),
        };
        show(trial);

        this.activity.show(() => tabWords().check.steps.watching);
        if (run.stopped) trial = { ...trial, run: await program.explain(input, run) };
        show(trial);
        show({
          ...trial,
          watching: await watchRun(program, watched, { source: source.text, dress, signal }),
        });
      },
    );
  }

  /** `resumes` takes the questions up where a reload left them. */
  async askForAnswers(resumes = false): Promise<void> {
    const submission = this.#submission;
    this.update({ result: undefined, trial: undefined });
    await this.#attempt(
      () => this.askForAnswers(),
      (signal) => {
        this.activity.show(() => tabWords().check.steps.waiting, 0, 1);
        return askForAnswers(this.questions, {
          submission,
          resumes,
          saved: this.saved,
          signal,
          show: (typed) =>
            this.#conclude(typed && { submission, report: typed.report, packSize: typed.total }),
        });
      },
    );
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
  async #withProgram(
    retry: () => unknown,
    use: (compiled: Compiled) => Promise<void>,
  ): Promise<void> {
    const submission = this.#submission;
    if (submission.code.trim() === "") return toast(tabWords().check.placeholder);
    // Code with only C's headers may be C++ all the same.
    const isMaybeCpp = submission.language === "c" && !this.solution.isChosen;
    const languages = [submission.language, ...(isMaybeCpp ? ["cpp"] : [])] as Language[];

    await this.#attempt(retry, async (signal) => {
      let failed: Result | undefined;
      for (const language of languages) {
        const program = new Program(language, signal, (step, done, total) =>
          this.activity.show(() => tabWords().check.steps[step], done, total),
        );
        try {
          const source = await withJudge(
            async (judge) => judge.adapt(submission.code, language),
            signal,
          );
          const compileError = await program.compile(source.text);
          // The language that reads further into the code is the likelier one.
          const getsFurther = (compileError?.line ?? 0) > (failed?.compileError?.line ?? 0);
          if (failed && (!compileError || getsFurther) && !this.isStale(failed)) {
            this.solution.correctGuess(language);
            toast(tabWords().check.readAsCpp);
          }
          if (compileError) {
            if (!failed || getsFurther)
              failed = { submission: { ...submission, language }, compileError };
            continue;
          }
          return await use({ program, source, submission: { ...submission, language }, signal });
        } finally {
          program.dispose();
        }
      }
      this.#conclude(failed);
    });
  }

  /** Runs one activity, and keeps why if it could not be done. */
  async #attempt(
    retry: () => unknown,
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const { language } = this.solution.state;
    this.update({ failure: undefined });
    try {
      await this.activity.run(() => tabWords().check.steps.starting, work);
    } catch (error) {
      // A verdict stands even if its lines could not be found.
      if (this.state.isBusy) toast(currentWords().failed(String(error)));
      else this.update({ result: undefined, failure: { error, language, retry } });
    } finally {
      this.update({ isBusy: false });
    }
  }
}
