// The result of a check, in words and boards.

import type { Counterexample, Report, Verdict } from "../../../pkg/internal_tools.js";
import { addressWith, shareLink } from "../../board/share.ts";
import { button, type Child, div, h } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { quoted } from "./boxes.ts";
import { describeCounterexample, describeDivergence, type ShowOnBoard } from "./counterexample.ts";
import { describeDiagnosis, describeFinding } from "./findings.ts";
import { placeOf } from "./lines.ts";
import { fragmentFor, linesOf, type Result, toneOf, verdictOf } from "./result.ts";
import { formatRatio } from "./speed.ts";
import { tabWords } from "./words.ts";

interface Options {
  isStale: boolean;
  /** The program is still being traced. */
  isBusy: boolean;
  /** What its trace showed. */
  watched: Child[];
  showOnBoard: ShowOnBoard;
}

const note = (text: string, tone = "") => h("p", { className: `note ${tone}` }, text);

export function describeResult(result: Result, options: Options): Child[] {
  const [words, verdict, { isStale }] = [tabWords().check, verdictOf(result), options];
  const { report, compileError, packSize = 0 } = result;
  if (!verdict)
    return [
      isStale
        ? note(words.codeChanged, "warning")
        : note(words.typedAnswers.rightSoFar(report?.runs ?? 0, packSize)),
    ];
  if (!report)
    return [
      ...heading(result, verdict, isStale),
      quoted(compileError?.message.slice(0, 4000) ?? "", words.said),
    ];

  const { counterexamples, seenFindings, adaptations } = report;
  return [
    ...heading(result, verdict, isStale),
    !isStale && describeRules(result),
    ...seenFindings.map((finding) => describeFinding(finding)),
    ...options.watched,
    ...(counterexamples.length === 0 && !isStale ? describePass(result, report, options) : []),
    ...counterexamples.flatMap((found) => describeFailure(result, report, found, options)),
    adaptations.length > 0 && h("h3", {}, words.changeFirst),
    ...adaptations.map((adaptation) => {
      const element = note(words.explain(adaptation), "warning");
      element.dataset.adaptation = adaptation.id;
      return element;
    }),
  ];
}

function heading(result: Result, verdict: Verdict, isStale: boolean): Child[] {
  const [words, found] = [tabWords().check, result.report?.counterexamples[0]];
  // An old verdict has no colour: green would vouch for code that was never run.
  if (isStale)
    return [
      h("h2", { className: "note warning" }, words.codeChanged),
      h("p", {}, words.earlierVerdict(words.verdicts[verdict])),
    ];
  const detail =
    found && verdict === "wrong-answer"
      ? words.shouldBe(found.actual.slice(0, 20) || words.nothing, found.expected)
      : placeOf(linesOf(result));
  const ticks = (result.report?.samples ?? []).map((isRight, index) => {
    const label = words.sample(index + 1, isRight);
    const className = isRight === undefined ? "" : isRight ? "right" : "wrong";
    return h(
      "span",
      { className, role: "img", title: label, ariaLabel: label },
      isRight === undefined ? "·" : isRight ? "✓" : "✗",
    );
  });
  return [
    div(
      "row",
      h("h2", { className: `note grow ${toneOf(verdict)}` }, words.verdicts[verdict], detail),
      ticks.length > 0 &&
        h("p", { id: "samples", className: "caption" }, `${words.samples} `, ...ticks),
    ),
  ];
}

function describeRules({ hasSwitchedRules, submission }: Result): Child {
  const [words, rules] = [tabWords().check, currentWords().rules[submission.rules]];
  if (!submission.detectsRules) return undefined;
  return hasSwitchedRules
    ? h("p", { id: "judged-by", className: "note" }, words.switchedRules(rules))
    : h("p", { id: "judged-by", className: "caption" }, words.judgedBy(rules));
}

function describePass({ speed }: Result, report: Report, { showOnBoard }: Options): Child[] {
  const [words, { coverage, slowest }] = [tabWords().check, report];
  if (!coverage || !slowest) return [h("p", {}, words.typedAnswers.passed(report.runs))];
  const time = words.slowest(slowest.size, slowest.casts, Math.ceil(slowest.milliseconds));
  return [
    h("p", {}, words.passed(coverage), " ", words.notJudged),
    h(
      "p",
      { id: "slowest" },
      `${time} `,
      speed && `${words.ratio(formatRatio(speed))} `,
      button("link", () => showOnBoard(slowest.input, report.rules), words.showInput),
    ),
    speed?.isSlow && note(words.tooSlow, "warning"),
  ];
}

function describeFailure(
  result: Result,
  report: Report,
  found: Counterexample,
  { isBusy, showOnBoard }: Options,
): Child[] {
  const [words, { watching, packSize = 0 }] = [tabWords().check, result];
  const isFirst = found === report.counterexamples[0];
  const run = isFirst ? result.run : result.otherRuns?.get(found.job);
  const fault = isFirst ? watching?.walkthrough?.fault : undefined;
  const isTraced = isFirst && found.verdict === "wrong-answer" && found.advice && packSize === 0;
  // A name waits for the trace, which may contradict it.
  const [isPending, isCutShort] = [isBusy, !isBusy].map((it) => it && isTraced && !watching);
  const findings = report.findings.filter(({ id }) => !fault?.contradicted.includes(id));
  const diagnosed = report.counterexamples[report.diagnosed];
  const showsDiagnosis = found === diagnosed && !isPending && findings.length > 0;
  const isPartial = report.runs < packSize;
  const isNamed = found.isExplained && findings.length > 0;
  const advice = !isNamed && !isPending && !isCutShort && found.advice;
  const fragment = fragmentFor(found, result);
  const show = (position?: number) => showOnBoard(found.input, report.rules, fragment, position);
  const share = (link: string) =>
    shareLink(addressWith(link), h("p", {}, currentWords().share.withVerdict));
  const also = words.also(words.verdicts[found.verdict]);
  return [
    !isFirst &&
      h(
        "h3",
        { className: "note bad also" },
        also,
        placeOf(linesOf({ ...result, run, watching: undefined })),
      ),
    isCutShort && note(words.linesCutShort),
    describeCounterexample(found, isFirst, run),
    isFirst && isPartial && note(words.typedAnswers.goOn),
    advice && advice.id !== "print-board" && note(words.explain(advice)),
    advice &&
      advice.id === "print-board" &&
      !fault &&
      !isPartial &&
      note(findings.length > 0 ? words.tryPrints : `${words.noneFits} ${words.tryPrints}`),
    ...(showsDiagnosis ? describeDiagnosis(findings, report.fit, !found.isExplained) : []),
    showsDiagnosis && packSize > 0 && h("p", { className: "caption" }, words.fewAnswers),
    showsDiagnosis &&
      !fault &&
      found.divergence &&
      describeDivergence(found.size, found.divergence, show),
    div(
      "row",
      report.counterexamples.length > 1 && button("", () => show(), words.showInput),
      fragment && !isPending && button("", () => share(fragment), words.shareVerdict),
    ),
  ];
}
