// A result's heading and blocks, or why there is no result.

import type { Sample } from "../../../../pkg/internal_tools.js";
import { DownloadError } from "../../../runtimes/sandbox/downloads.ts";
import { StartError, UnsupportedError } from "../../../runtimes/sandbox/program.ts";
import { button, type Child, div, h } from "../../../ui/dom.ts";
import { retryOffer } from "../../../ui/on-demand.ts";
import { currentWords } from "../../../ui/preferences.ts";
import type { Failure, Result } from "../checks.ts";
import { LANGUAGES } from "../languages.ts";
import { tabWords, translate } from "../words.ts";
import { drawBlocks, type Surroundings, TONE_CLASSES } from "./blocks.ts";
import { quoted } from "./boxes.ts";

export function drawResult(result: Result, isStale: boolean, surroundings: Surroundings): Child[] {
  const words = tabWords().check;
  const { verdict, name, title, tone, samples, blocks } = result.description;
  if (isStale) {
    // An old verdict has no colour, and an old pass no details: this code was never run.
    const hasPassed = verdict === "passed" || verdict === "passed-with-changes";
    const kept = blocks.filter(({ kind }) => !hasPassed || kind === "adaptation");
    return [
      h("h2", { className: "note warning" }, words.codeChanged),
      verdict && h("p", {}, words.earlierVerdict(translate(name))),
      ...drawBlocks(kept, surroundings),
    ];
  }
  const heading = h("h2", { className: `grow ${TONE_CLASSES[tone]}` }, translate(title));
  const ticks = h("p", { id: "samples", className: "caption" }, `${words.samples} `);
  ticks.append(...samples.map(drawSample));
  return [div("row", heading, samples.length > 0 && ticks), ...drawBlocks(blocks, surroundings)];
}

function drawSample({ isRight, label }: Sample): HTMLElement {
  const name = translate(label);
  const className = isRight === undefined ? "" : isRight ? "right" : "wrong";
  const mark = { "": "·", right: "✓", wrong: "✗" }[className];
  return h("span", { className, role: "img", title: name, ariaLabel: name }, mark);
}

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
  const describe = error instanceof DownloadError ? check.downloadFailed : currentWords().failed;
  return [withRetry(describe(reason))];
}
