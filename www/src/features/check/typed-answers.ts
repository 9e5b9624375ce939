// For programs that cannot run here: hands out the pack, and takes the answers that the user got.

import type { Report, Run } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { unlessAborted, withJudge } from "../../engine/judge.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import { button, div, fill, h } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { watch } from "../../ui/store.ts";
import { copyable } from "./verdict.ts";

/** A number as it was typed, or how the run was stopped. */
type Answer = string;
const STOPS = ["crash", "timeout"] as const;

/** `answers` can go on past `index`: after Back or Stop, those are offered again. */
const PROGRESS = {
  version: 1,
  defaults: { rules: "", answers: [] as Answer[], index: 0, isAsking: false },
};
type Progress = typeof PROGRESS.defaults;

export interface TypedResult {
  report: Report;
  /** How many inputs the pack has. Fewer right answers than that are no pass. */
  total: number;
}

interface Options {
  rules: Rules;
  saved: SavedWork;
  signal: AbortSignal;
  /** Called after each answer. */
  show: (result: TypedResult | undefined) => void;
}

/** Whether a reload came in the middle of the questions. */
export const wasAsking = ({ tab }: SavedWork): boolean =>
  tab.read("answers", PROGRESS)?.isAsking === true;

function toRun(answer: Answer): Run {
  const stopped = STOPS.find((stop) => stop === answer);
  return { stopped, stdout: stopped ? "" : answer, stderr: "" };
}

export function askForAnswers(
  place: HTMLElement,
  { rules, saved, signal, show }: Options,
): Promise<void> {
  const last = saved.tab.read("answers", PROGRESS);
  const progress: Progress =
    last?.rules === rules
      ? { ...last, index: last.isAsking ? last.index : 0, isAsking: true }
      : { rules, answers: [], index: 0, isAsking: true };
  const save = () => saved.saveForReload("answers", PROGRESS, progress);
  let endQuestion = () => {};

  return withJudge(async (judge) => {
    const inputs = await judge.pack(rules);
    for (;;) {
      save();
      const runs = progress.answers.slice(0, progress.index).map(toRun);
      show(
        runs.length > 0
          ? { report: await judge.judgePack(rules, runs), total: inputs.length }
          : undefined,
      );
      if (progress.index >= inputs.length) {
        // The next round is about a corrected program.
        progress.answers = [];
        return;
      }
      const asking = new Promise<number>((resolve) => {
        endQuestion();
        endQuestion = watch(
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
  const [words, { index, answers }] = [currentWords().check.typedAnswers, progress];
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
