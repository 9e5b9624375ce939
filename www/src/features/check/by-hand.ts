// For languages that cannot run here: hands out the pack, and takes the answers that the user got.

import type { Run } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { unlessAborted, withJudge } from "../../engine/judge.ts";
import { button, div, fill, h } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { watch } from "../../ui/store.ts";
import type { Result } from "./investigate.ts";
import { copyable } from "./verdict.ts";

type Answer = Run | "back" | "finish";

/** What was typed for each input, offered again after Back or Stop. */
const typed = new Map<string | undefined, string>();

export async function askByHand(
  place: HTMLElement,
  rules: Rules,
  signal: AbortSignal,
): Promise<Result> {
  const inputs = await withJudge((judge) => judge.pack(rules), signal);
  const runs: Run[] = [];
  let endQuestion = () => {};
  try {
    while (runs.length < inputs.length) {
      const answer = await unlessAborted(
        new Promise<Answer>((resolve) => {
          endQuestion();
          endQuestion = watch(
            () => [currentWords()],
            () => ask(place, inputs, runs.length, resolve),
          );
        }),
        signal,
      );
      if (answer === "finish") break;
      if (answer === "back") runs.pop();
      else runs.push(answer);
    }
  } finally {
    endQuestion();
    fill(place);
  }
  return {
    report: await withJudge((judge) => judge.judgePack(rules, runs), signal),
    rules,
    isByHand: true,
  };
}

function ask(
  place: HTMLElement,
  inputs: string[],
  index: number,
  resolve: (answer: Answer) => void,
): void {
  const words = currentWords().check.byHand;
  const answer = (stdout: string, stopped?: Run["stopped"]) =>
    resolve({ stopped, stdout, stderr: "", adaptations: [] });
  const field = h("input", {
    id: "answer",
    required: true,
    pattern: "\\s*-?\\d+\\s*",
    inputMode: "numeric",
    autocomplete: "off",
    size: 8,
  });
  const form = h(
    "form",
    { className: "row" },
    h("label", { className: "row" }, words.answer, field),
    h("button", { className: "primary" }, words.next),
  );
  field.oninput = () => typed.set(inputs[index], field.value);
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
      button("", () => answer("", "crash"), words.crashed),
      button("", () => answer("", "timeout"), words.neverEnded),
      index > 0 && button("quiet", () => resolve("back"), words.back),
      index > 0 && button("quiet", () => resolve("finish"), words.finish),
    ),
  );
  field.value = typed.get(inputs[index]) ?? "";
  field.focus();
  field.select();
}
