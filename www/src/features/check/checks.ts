// Checks the code in the editor, and holds the latest results with the code that they are about.

import { dequal } from "dequal";
import type { Description, RuledInput, Verdict } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import type { Activity } from "../../ui/activity.ts";
import { div } from "../../ui/dom.ts";
import { describeFailure } from "../../ui/errors.ts";
import { toast } from "../../ui/notices.ts";
import { preferences } from "../../ui/preferences.ts";
import { onChange, Store } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import type { Solution } from "./editor/solution.ts";
import type { LanguageId } from "./languages.ts";
import { askForAnswers } from "./manual/typed-answers.ts";
import { isRunnable } from "./runnable.ts";
import { startCheck } from "./start.ts";
import { StepMemory } from "./step-memory.ts";
import type { Subject } from "./subject.ts";
import { tabWords } from "./words.ts";

/** What was run. A result says nothing about any other. */
export interface Submission {
  code: string;
  language: LanguageId;
  rules: Rules;
  /** The user left the rules to be detected. */
  detectsRules: boolean;
}

export interface Result {
  submission: Submission;
  description: Description;
}

/** Why a run could not be made. */
export interface Failure {
  error: unknown;
  language: LanguageId;
  retry: () => unknown;
}

interface ChecksState {
  result?: Result;
  /** A run on one input, made after the result. */
  trial?: Result;
  failure?: Failure;
}

export const isPass = (verdict: Verdict | undefined): boolean =>
  verdict === "passed" || verdict === "passed-with-changes";

export class Checks extends Store<ChecksState> {
  readonly questions = div("stack");
  #lastCounterexample?: RuledInput;
  readonly #memory = new StepMemory();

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
  isStale(result: Pick<Result, "submission"> | undefined): boolean {
    const then = result?.submission;
    const now = this.#submission;
    if (!then) return false;
    const hasOtherRules = now.detectsRules ? !then.detectsRules : then.rules !== now.rules;
    return then.code !== now.code || then.language !== now.language || hasOtherRules;
  }

  /** The last check, once it is over, if it is about the code that is here. */
  get finished(): Description | undefined {
    const { result } = this.state;
    return result?.description.isOver && !this.isStale(result) ? result.description : undefined;
  }

  get hasPassed(): boolean {
    return isPass(this.finished?.verdict);
  }

  async check(): Promise<void> {
    if (!isRunnable(this.solution.state.language)) return this.askForAnswers();
    this.update({ result: undefined, trial: undefined });
    const show = (result: Result) => {
      const { verdict, counterexample } = result.description;
      if (verdict && verdict !== "compile-error") this.#lastCounterexample = counterexample;
      this.#showResult(result);
    };
    await this.#run({ first: this.#lastCounterexample }, show, () => this.check());
  }

  /** Runs the code once, on the input that the tab is showing. */
  async runOnce(): Promise<void> {
    const { workspace } = this.subject.view;
    const { game, problem, source } = workspace.state;
    if (problem) return this.subject.showProblem();
    const { result } = this.state;
    const wasRejected = result?.description.verdict === "compile-error";
    this.update({ trial: undefined, result: wasRejected ? undefined : result });
    const show = (trial: Result) => {
      const { verdict } = trial.description;
      if (verdict === "compile-error") this.#showResult(trial);
      // "This input" is the one that is showing.
      else if (verdict && workspace.state.source.text === source.text) this.update({ trial });
    };
    const only = { text: game.text, rules: game.outline.rules };
    await this.#run({ only }, show, () => this.runOnce());
  }

  /** `resumes` takes the questions up where a reload left them. */
  async askForAnswers(resumes = false): Promise<void> {
    const submission = this.#submission;
    this.update({ result: undefined, trial: undefined });
    const show = (description?: Description) =>
      this.#showResult(description && { submission, description });
    const ask = (signal: AbortSignal) => {
      this.activity.show(() => tabWords().check.steps.waiting, 0, 1);
      const { questions, saved } = this;
      return askForAnswers(questions, { ...submission, resumes, saved, signal, show });
    };
    await this.#attempt(ask, () => this.askForAnswers());
  }

  get #submission(): Submission {
    const { text, language } = this.solution.state;
    const detectsRules = !preferences.state.checkRules && isRunnable(language);
    return { code: text, language, rules: this.solution.rules, detectsRules };
  }

  /** What Share adds to a counterexample's link, while the verdict is about the code that is here. */
  get #sharedVerdict(): string | undefined {
    const { result } = this.state;
    return this.isStale(result) ? undefined : result?.description.counterexample?.fragment;
  }

  async #run(
    inputs: { first?: RuledInput; only?: RuledInput },
    show: (result: Result) => void,
    retry: () => unknown,
  ): Promise<void> {
    const asked = this.#submission;
    const { code, language, rules, detectsRules } = asked;
    if (code.trim() === "" || !isRunnable(language)) return toast(tabWords().check.placeholder);
    const source = { text: code, language, mayBeCpp: language === "c" && !this.solution.isChosen };
    const version = { code, name: this.solution.state.name, rules: preferences.state.checkRules };
    const earlierSteps = this.#memory.before(version);
    let submission: Submission | undefined;
    let steps: Description["steps"] = [];
    const onDescription = (grown: Description) => {
      // A step that has not changed stays the same object, so that its player keeps its place.
      steps = grown.steps.map((step, at) =>
        steps[at] && dequal(steps[at], step) ? steps[at] : step,
      );
      const description = { ...grown, steps };
      // A trace can still show that the program is for the other rules.
      if (!submission || (description.rules ?? submission.rules) !== submission.rules)
        submission = this.#adopt(asked, description);
      this.#memory.note(version, description);
      show({ submission, description });
    };
    const onProgress = this.activity.show.bind(this.activity);
    const options = { source, rules, detectsRules, earlierSteps, ...inputs };
    const start = (signal: AbortSignal) =>
      startCheck(options, { signal, onProgress, onDescription }).catch((error) => {
        if (!submission || signal.aborted) throw error;
        // A verdict stands even if its lines could not be found.
        toast(describeFailure(error));
      });
    await this.#attempt(start, retry);
  }

  /** Takes over the language and the rules that the judge found, unless the code has changed. */
  #adopt(asked: Submission, description: Description): Submission {
    const language = description.language as LanguageId;
    const { rules } = description;
    if (!this.isStale({ submission: asked })) {
      if (asked.detectsRules && rules) this.solution.detected.update({ rules });
      if (language !== asked.language) {
        this.solution.correctGuess(language);
        toast(tabWords().check.readAsCpp);
      }
    }
    return { ...asked, language, rules: rules ?? asked.rules };
  }

  #showResult(result: Result | undefined): void {
    const found = result?.description.counterexample;
    if (found && found.text !== this.state.result?.description.counterexample?.text) {
      this.subject.showCounterexample(found);
      play(this.subject.view.workspace);
    }
    if (isPass(result?.description.verdict)) this.subject.dropCounterexample();
    this.update({ result });
  }

  /** Runs one activity, and keeps why if it could not be done. */
  async #attempt(work: (signal: AbortSignal) => Promise<void>, retry: () => unknown) {
    const { language } = this.solution.state;
    this.update({ failure: undefined });
    try {
      await this.activity.run(() => tabWords().check.steps.starting, work);
      // The runtime may have been fetched, and its sandbox is free again.
      this.update({});
    } catch (error) {
      this.update({ result: undefined, failure: { error, language, retry } });
    }
  }
}
