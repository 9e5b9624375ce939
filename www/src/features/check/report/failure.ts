// Why there is no result.

import { StartError, UnsupportedError } from "../../../runtimes/sandbox/program.ts";
import { button, type Child, div, h } from "../../../ui/dom.ts";
import { describeFailure } from "../../../ui/errors.ts";
import { retryOffer } from "../../../ui/on-demand.ts";
import type { Failure } from "../checks.ts";
import { LANGUAGES } from "../languages.ts";
import { tabWords } from "../words.ts";
import { quoted } from "./boxes.ts";

export function drawFailure(failure: Failure, askForAnswers: () => unknown): Child[] {
  const { error, language, retry } = failure;
  const { check } = tabWords();
  const reason = error instanceof Error ? error.message : String(error);
  const withRetry = (message: string) =>
    h("p", { className: "note bad" }, `${message} `, retryOffer(retry));
  const otherWays = [
    h("p", {}, `${check.otherWays} `, h("code", {}, `blizzard check ${LANGUAGES[language].file}`)),
    div("row", button("", askForAnswers, check.typedAnswers.start)),
  ];
  if (error instanceof UnsupportedError)
    return [
      h("h2", { className: "note warning" }, check.cannotRun),
      h("p", {}, check.notYourFault),
      quoted(reason.slice(0, 2000), check.said),
      ...otherWays,
    ];
  if (error instanceof StartError) return [withRetry(check.startFailed(reason)), ...otherWays];
  return [withRetry(describeFailure(error))];
}
