// Runs the solution, through a check or on one input, and holds what that showed.

import type { AdaptedSource, RuledInput, SetUp } from "../../../pkg/internal_tools.js";
import { compose } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { Program } from "../../runtimes/sandbox/program.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import type { Activity } from "../../ui/activity.ts";
import { div } from "../../ui/dom.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { onChange, Store } from "../../ui/store.ts";
import type { CheckWords } from "../../words/en-check.ts";
import { play } from "../../workspace/playback.ts";
import { findSetUp, investigate, withCaseCount } from "./investigate.ts";
import { watchRun } from "./locating.ts";
import { fragmentFor, type Result, type Submission, type Trial } from "./result.ts";
import { isRunnable } from "./runnable.ts";
import type { Solution } from "./solution.ts";
import { compareSpeed } from "./speed.ts";
import type { Subject } from "./subject.ts";
import { askForAnswers } from "./typed-answers.ts";
import { tabWords } from "./words.ts";

interface CheckerState {
  result?: Result;
  /** A run on one input, made after the result. */
  trial?: Trial;
  /** The verdict or the trial is there, and its lines or its speed are still being looked for. */
  isBusy?: boolean;
  /** Why a run could not be made. */
  failure?: { error: unknown; language: Submission["language"]; retry: () => unknown };
}

interface Compiled {
  program: Program;
  source: AdaptedSource;
  submission: Submission;
  language: Language;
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

export class Checker extends Store<CheckerState> {
  readonly questions = div("stack");
  #lastCounterexample?: RuledInput;
  /** What the samples last showed, and of which program. */
  #setUp?: SetUp & { submission: Submission };

  constructor(
    private readonly solution: Solution,
    private readonly subject: Subject,
    private readonly saved: SavedWork,
    readonly activity: Activity,
  ) {
    super({});
    onChange(
      () => [subject.view.workspace.state.source.text, subject.view.workspace.state.game],
      () => this.update({ trial: undefined }),
    );
    onChange(
      () => [this.#sharedVerdict],
      () => subject.setVerdict(this.#sharedVerdict),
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
    if (!then) return false;
    const hasOtherRules = now.detectsRules ? !then.detectsRules : then.rules !== now.rules;
    return then.code !== now.code || then.language !== now.language || hasOtherRules;
  }

  /** What Share adds to a counterexample's link, while the verdict is about the code that is here. */
  get #sharedVerdict(): string | undefined {
    const { result } = this.state;
    const found = result?.report?.counterexamples[0];
    return found && !this.isStale(result) ? fragmentFor(found, result) : undefined;
  }

  #remember(setUp: SetUp, submission: Submission): SetUp {
    this.#setUp = { ...setUp, submission: { ...submission, rules: setUp.rules } };
    if (submission.detectsRules && !this.isStale({ submission }))
      this.solution.detected.update({ rules: setUp.rules });
    return setUp;
  }

  get #submission(): Submission {
    const { text, language } = this.solution.state;
    const detectsRules = !preferences.state.checkRules && isRunnable(language);
    return { code: text, language, rules: this.solution.rules, detectsRules };
  }

  async check(): Promise<void> {
    if (!isRunnable(this.solution.state.language)) return this.askForAnswers();
    this.update({ result: undefined, trial: undefined });
    await this.#withProgram(
      () => this.check(),
      (compiled) => this.#investigate(compiled),
    );
  }

  async #investigate({ program, source, submission, language, signal }: Compiled): Promise<void> {
    const { detectsRules } = submission;
    const show = (step: keyof CheckWords["check"]["steps"], done?: number, total?: number) =>
      this.activity.show(() => tabWords().check.steps[step], done, total);
    const { report, stops } = await investigate(program, {
      rules: submission.rules,
      detectsRules,
      source,
      first: this.#lastCounterexample,
      signal,
      show: (job) => show(job.stage, job.done, job.total),
    });
    const [{ rules, slowest, hasCaseCount }, [found, ...others]] = [report, report.counterexamples];
    this.#lastCounterexample = found && { input: found.input, rules };
    this.#remember({ rules, hasCaseCount }, submission);

    const stop = found && stops.get(found.job);
    let result: Result = {
      submission: { ...submission, rules },
      report,
      run: stop?.[1],
      hasSwitchedRules: rules !== submission.rules,
    };
    const add = (more: Partial<Result>) => {
      result = { ...result, ...more };
      this.update({ result });
    };
    this.#conclude(result, true);
    if (slowest) {
      show("timing");
      // The plain solution then takes over its runtime.
      program.dispose();
      add({ speed: await compareSpeed(language, slowest, signal) });
    }
    if (!found) return;

    show("locating");
    if (stop) add({ run: await program.explain(...stop) });
    // A trace of a run that cannot be repeated would be of another run.
    if (found.otherOutcomes.length === 0 && (!stop || found.verdict === "crash")) {
      const options = { source: source.text, dress: withCaseCount(hasCaseCount), report, signal };
      const watching = await watchRun(program, { ...found, rules }, options);
      // A crash has its own line. Only a wrong spiral adds to that, since it crashes far from its cause.
      if (!stop || watching.walkthrough?.fault?.cause.kind === "spiral") add({ watching });
    }
    for (const { job } of others) {
      const other = stops.get(job);
      if (other)
        add({ otherRuns: new Map(result.otherRuns).set(job, await program.explain(...other)) });
    }
  }

  /** Runs the code once, on the input that the tab is showing. */
  async runOnce(): Promise<void> {
    const { workspace } = this.subject.view;
    const { game, problem, source: given } = workspace.state;
    if (problem) return this.subject.showProblem();
    const [{ size, casts, warnings, rules: inputRules }, line] = [
      game.outline,
      game.start.join(""),
    ];
    const { result } = this.state;
    this.update({ trial: undefined, result: result?.compileError ? undefined : result });
    // "This input" is the one that is showing.
    const show = (trial: Trial) =>
      workspace.state.source === given && this.update({ trial, isBusy: true });
    await this.#withProgram(
      () => this.runOnce(),
      async ({ program, source, submission: asked, signal }) => {
        this.activity.show(() => tabWords().check.steps.running);
        const { rules, hasCaseCount } =
          this.#setUp && !this.isStale(this.#setUp)
            ? this.#setUp
            : this.#remember(await findSetUp(program, { ...asked, source, signal }), asked);
        const watched = { input: compose(size, rules, line, casts), size, rules };
        const [submission, dress] = [{ ...asked, rules }, withCaseCount(hasCaseCount)];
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
          isTranslated: rules !== inputRules,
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
      result?.report?.counterexamples[0],
      this.state.result?.report?.counterexamples[0],
    ];
    if (result && found && found.input !== before?.input) {
      this.subject.showCounterexample(found.input, result.submission.rules, found.fragment);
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
          return await use({
            program,
            source,
            submission: { ...submission, language },
            language,
            signal,
          });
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
