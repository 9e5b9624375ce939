// For programs that cannot run here: hands out the edge cases, and takes the answers that the user got.

import type { Description, Run } from "../../../../pkg/internal_tools.js";
import type { Rules } from "../../../engine/game.ts";
import { withJudge } from "../../../engine/judge.ts";
import { unlessAborted } from "../../../engine/with-worker.ts";
import type { SavedWork } from "../../../storage/saved-work.ts";
import { button, div, fill, h } from "../../../ui/dom.ts";
import { currentWords } from "../../../ui/preferences.ts";
import { subscribe } from "../../../ui/store.ts";
import { copyable } from "../report/boxes.ts";
import { tabWords } from "../words.ts";

/** A number as it was typed, or how the run was stopped. */
type Answer = string;
const STOPS = ["crash", "timeout"] as const;

/** `answers` can go on past `index`: after Back or Stop, those are offered again. */
const PROGRESS = {
  version: 1,
  defaults: {
    rules: "",
    code: "",
    answers: [] as Answer[],
    index: 0,
    isAsking: false,
    isComplete: false,
  },
};
type Progress = typeof PROGRESS.defaults;

interface Options {
  code: string;
  rules: Rules;
  resumes: boolean;
  saved: SavedWork;
  signal: AbortSignal;
  /** Called after each answer. */
  show: (description?: Description) => void;
}

/** Whether a reload came in the middle of the questions, or after the last one about this code. */
export function canResume({ tab }: SavedWork, code: string): boolean {
  const last = tab.read("answers", PROGRESS);
  return Boolean(last?.isAsking || (last?.isComplete && last.code === code));
}

function toRun(answer: Answer): Run {
  const stopped = STOPS.find((stop) => stop === answer);
  return { stopped, stdout: stopped ? "" : answer, stderr: "" };
}

export function askForAnswers(
  place: HTMLElement,
  { code, rules, resumes, saved, signal, show }: Options,
): Promise<void> {
  const last = saved.tab.read("answers", PROGRESS);
  // A round after a complete one is about a corrected program.
  const earlier = last?.rules === rules && (resumes || !last.isComplete) ? last : PROGRESS.defaults;
  // Answers given for other code are offered again, and count only once they are confirmed.
  const index = resumes && earlier.code === code ? earlier.index : 0;
  const progress: Progress = {
    rules,
    code,
    answers: [...earlier.answers],
    index,
    isAsking: true,
    isComplete: false,
  };
  const save = () => saved.saveForReload("answers", PROGRESS, progress);
  let endQuestion = () => {};

  return withJudge(async (judge) => {
    const inputs = await judge.edgeCases(rules);
    for (;;) {
      save();
      const runs = progress.answers.slice(0, progress.index).map(toRun);
      show(runs.length > 0 ? await judge.judgeTypedAnswers(rules, runs) : undefined);
      if (progress.index >= inputs.length) {
        progress.isComplete = true;
        return;
      }
      const asking = new Promise<number>((resolve) => {
        endQuestion();
        endQuestion = subscribe(
          () => [currentWords()],
          () => ask(place, inputs, progress, save, resolve),
        );
      });
      const step = await unlessAborted(asking, signal);
      if (step === 0) return;
      progress.index += step;
    }
  }, signal).finally(() => {
    endQuestion();
    fill(place);
    progress.isAsking = false;
    save();
  });
}

/** Calls `go` with 1 for the next input, -1 for the one before, and 0 to finish. */
function ask(
  place: HTMLElement,
  inputs: string[],
  progress: Progress,
  save: () => void,
  go: (step: number) => void,
): void {
  const words = tabWords().check.typedAnswers;
  const { index, answers } = progress;
  const answer = (given: Answer) => {
    answers[index] = given;
    go(1);
  };
  const field = h("input", {
    id: "answer",
    required: true,
    pattern: "\\s*-?\\d+\\s*",
    inputMode: "numeric",
    autocomplete: "off",
    size: 8,
  });
  field.value = toRun(answers[index] ?? "").stdout;
  field.oninput = () => {
    answers[index] = field.value;
    save();
  };
  const form = h(
    "form",
    { className: "row" },
    h("label", { className: "row" }, words.answer, field),
    h("button", { className: "primary" }, words.next),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    answer(field.value);
  };
  const title = words.title(index + 1, inputs.length);
  fill(
    place,
    h("h3", {}, title),
    copyable(inputs[index] ?? "", title),
    form,
    div(
      "row",
      ...STOPS.map((stop) => button("", () => answer(stop), words[stop])),
      index > 0 && button("quiet", () => go(-1), words.back),
      index > 0 && button("quiet", () => go(0), words.finish),
    ),
  );
  field.focus();
  field.select();
}
