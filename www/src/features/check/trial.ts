// One run on an input of the user's, in words.

import { type Child, div, h } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { answerBox, quoted } from "./boxes.ts";
import { placeOf } from "./lines.ts";
import { linesOf, type Trial } from "./result.ts";
import { tabWords } from "./words.ts";

const MOST_QUOTED = 20_000;

export function describeTrial(trial: Trial, isStale: boolean, watched: Child[]): Child[] {
  const [words, { remark, rules }] = [tabWords().check, currentWords()];
  const { run, judgement, warnings, submission } = trial;
  const isRight = judgement.verdict === "passed";
  // One input is no pass, and an input that no judge gives is no failure.
  const tone = isStale || warnings.length > 0 ? "warning" : isRight ? "" : "bad";
  const title = isRight ? words.trial.right : words.trial.failed(words.verdicts[judgement.verdict]);
  const output = run.stdout + (run.outputFile ?? "");
  const shortened = (text: string) =>
    text.length > MOST_QUOTED
      ? `${text.slice(0, MOST_QUOTED / 2)}\n…\n${text.slice(-MOST_QUOTED / 2)}`
      : text;
  return [
    h(
      "h2",
      { className: `note ${tone}` },
      isStale ? words.codeChanged : title,
      !isStale && run.stopped && placeOf(linesOf(trial)),
    ),
    ...warnings.map((it) =>
      h("p", { className: "note warning" }, `${remark(it.internal_remark)} ${words.trial.outside}`),
    ),
    trial.isTranslated &&
      h("p", { className: "note" }, words.trial.translated(rules[submission.rules])),
    div(
      "answers",
      answerBox(words.expected, "trial-expected", String(judgement.expected)),
      answerBox(
        words.actual,
        "trial-actual",
        run.stopped ? words.verdicts[run.stopped] : judgement.answer.slice(0, 40) || words.nothing,
      ),
      answerBox(
        words.trial.time,
        "trial-time",
        `${Math.max(1, Math.round(trial.milliseconds))} ms`,
      ),
    ),
    run.stderr.trim() !== "" && quoted(shortened(run.stderr), words.said),
    ...watched,
    h("h3", {}, words.trial.output),
    quoted(shortened(output) || words.nothing, words.trial.output),
  ];
}
