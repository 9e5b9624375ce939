// Keeps #verdict, #trial, the watch and the editor's marks in step with the checker.

import { bringIntoView } from "../../board/view.ts";
import { DownloadError } from "../../runtimes/sandbox/downloads.ts";
import { StartError, UnsupportedError } from "../../runtimes/sandbox/program.ts";
import { button, type Child, div, fill, h } from "../../ui/dom.ts";
import { retryOffer } from "../../ui/on-demand.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { onChange, watch } from "../../ui/store.ts";
import { quoted } from "./boxes.ts";
import type { Checker } from "./checker.ts";
import type { ShowOnBoard } from "./counterexample.ts";
import type { Editor } from "./editor.ts";
import { explain } from "./explanation.ts";
import { LANGUAGES } from "./languages.ts";
import { formatLines } from "./lines.ts";
import { linesOf, type Result, type Trial, verdictOf } from "./result.ts";
import type { Subject } from "./subject.ts";
import { describeTrial } from "./trial.ts";
import { describeResult } from "./verdict.ts";
import { Watch } from "./watch.ts";
import { tabWords } from "./words.ts";

export function createVerdictPanel(
  checker: Checker,
  editor: Editor,
  subject: Subject,
  isOpen: () => boolean,
): HTMLElement {
  const verdict = h("div", { id: "verdict", className: "stack", role: "status" });
  const trialPanel = h("div", { id: "trial", className: "stack", role: "status" });
  const player = new Watch(isOpen);
  const latest = () => checker.state.trial ?? checker.state.result;
  const setData = (name: string, value: string | undefined) => {
    if (value) verdict.dataset[name] = value;
    else delete verdict.dataset[name];
  };
  const showOnBoard: ShowOnBoard = (...shown) => {
    subject.showCounterexample(...shown);
    subject.update({ showsBoard: true });
    bringIntoView(subject.view);
  };

  watch(
    () => [latest()?.watching],
    () => {
      const watching = latest()?.watching;
      if (watching?.walkthrough) player.open(watching, watching.walkthrough);
      subject.update({ showsBoard: !watching?.walkthrough?.boards.length });
    },
  );
  /** There is one player, and it stays with the latest run. */
  const watched = (run: Result | Trial | undefined, isWrong: boolean): Child[] => {
    if (!run?.watching) return [];
    const { watching, submission } = run;
    const isPlayed =
      watching === latest()?.watching && Boolean(watching.walkthrough?.boards.length);
    return [...explain(watching, submission.code, isWrong), isPlayed && player.element];
  };

  watch(
    () => [
      checker.state,
      checker.isStale(checker.state.result),
      checker.isStale(checker.state.trial),
      currentWords(),
      preferences.state.isDark,
    ],
    () => {
      const { result, trial, failure, isBusy } = checker.state;
      const [isStale, isTrialStale] = [checker.isStale(result), checker.isStale(trial)];
      const options = {
        isStale,
        isBusy: Boolean(isBusy && !trial),
        watched: watched(result, true),
        showOnBoard,
      };
      const focused = document.activeElement;
      fill(
        verdict,
        ...(failure
          ? describeFailure(checker, failure)
          : result
            ? describeResult(result, options)
            : []),
      );
      fill(
        trialPanel,
        ...(trial
          ? describeTrial(trial, isTrialStale, watched(trial, trial.judgement.verdict !== "passed"))
          : []),
      );
      if (focused instanceof HTMLElement && player.element.contains(focused))
        focused.focus({ preventScroll: true });
      setData("verdict", result && verdictOf(result));
      setData("lines", formatLines(result && !isStale ? linesOf(result) : []));
      verdict.ariaBusy = options.isBusy ? "true" : null;
      trialPanel.ariaBusy = isBusy && trial ? "true" : null;
    },
  );

  watch(
    () => [latest(), checker.isStale(latest()), player.state.hasStepped && player.line],
    () => {
      const shown = checker.isStale(latest()) ? undefined : latest();
      const { cause, lines = [] } = shown?.watching?.walkthrough?.fault ?? {};
      editor.mark({
        suspects: [...new Set([...(shown ? linesOf(shown) : []), ...lines])],
        writer: cause?.kind === "board" && !shown?.run?.stopped ? cause.writer : undefined,
        running: shown?.watching?.walkthrough && player.state.hasStepped ? player.line : undefined,
      });
    },
  );

  const panel = div("stack", trialPanel, verdict);
  onChange(
    () => [latest()?.submission, checker.state.failure],
    () => {
      const heading = panel.querySelector("h2, .note");
      // While answers are typed, the next question must stay in view.
      if (!checker.state.result?.packSize)
        heading?.scrollIntoView({
          block: document.documentElement.scrollHeight > innerHeight ? "start" : "nearest",
        });
    },
  );
  return panel;
}

function describeFailure(
  checker: Checker,
  { error, language, retry }: NonNullable<Checker["state"]["failure"]>,
): Child[] {
  const { check } = tabWords();
  const { failed } = currentWords();
  const reason = error instanceof Error ? error.message : String(error);
  const again = retryOffer(retry);
  const otherWays = [
    h("p", {}, `${check.otherWays} `, h("code", {}, `blizzard check ${LANGUAGES[language].file}`)),
    div(
      "row",
      button("", () => checker.askForAnswers(), check.typedAnswers.start),
    ),
  ];
  if (error instanceof UnsupportedError) {
    const heading = h("h2", { className: "note warning" }, check.cannotRun);
    return [
      heading,
      h("p", {}, check.notYourFault),
      quoted(reason.slice(0, 2000), check.said),
      ...otherWays,
    ];
  }
  if (error instanceof StartError)
    return [
      h("p", { className: "note bad" }, `${check.startFailed(reason)} `, again),
      ...otherWays,
    ];
  const message = (error instanceof DownloadError ? check.downloadFailed : failed)(reason);
  return [h("p", { className: "note bad" }, `${message} `, again)];
}
