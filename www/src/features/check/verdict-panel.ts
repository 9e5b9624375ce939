// Keeps #verdict and the editor's marks in step with the check.

import { bringIntoView } from "../../board/view.ts";
import { DownloadError } from "../../runtimes/sandbox/downloads.ts";
import { StartError, UnsupportedError } from "../../runtimes/sandbox/program.ts";
import { button, type Child, div, fill, h } from "../../ui/dom.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { onChange, watch } from "../../ui/store.ts";
import type { Checker } from "./checker.ts";
import type { Editor } from "./editor.ts";
import { LANGUAGES, type LanguageId } from "./languages.ts";
import { formatLines } from "./lines.ts";
import { linesOf, verdictOf } from "./result.ts";
import type { Subject } from "./subject.ts";
import { describeResult, quoted, type ShowOnBoard } from "./verdict.ts";

export function createVerdictPanel(
  checker: Checker,
  editor: Editor,
  subject: Subject,
): HTMLElement {
  const panel = h("div", { id: "verdict", className: "stack", role: "status" });
  const setData = (name: string, value: string | undefined) => {
    if (value) panel.dataset[name] = value;
    else delete panel.dataset[name];
  };
  const showOnBoard: ShowOnBoard = (input, rules, position) => {
    subject.showCounterexample(input, rules, position);
    bringIntoView(subject.view);
  };
  watch(
    () => [checker.state, checker.isStale, currentWords(), preferences.state.isDark],
    () => {
      const [{ result, failure, isBusy }, { isStale }] = [checker.state, checker];
      const lines = result && !isStale ? linesOf(result) : [];
      if (failure) fill(panel, ...describeFailure(checker, failure.error, failure.language));
      else fill(panel, ...(result ? describeResult(result, isStale, showOnBoard) : []));
      setData("verdict", result && verdictOf(result));
      setData("lines", formatLines(lines));
      panel.ariaBusy = isBusy ? "true" : null;
      editor.mark(lines);
    },
  );
  // While answers are typed, the next question must stay in view.
  onChange(
    () => [checker.state.result?.submission, checker.state.failure],
    () => !checker.state.result?.packSize && panel.scrollIntoView({ block: "nearest" }),
  );
  return panel;
}

function describeFailure(checker: Checker, error: unknown, language: LanguageId): Child[] {
  const { check, failed, tryAgain } = currentWords();
  const reason = error instanceof Error ? error.message : String(error);
  const retry = button("link", () => checker.check(), tryAgain);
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
      h("p", { className: "note bad" }, `${check.startFailed(reason)} `, retry),
      ...otherWays,
    ];
  const message = (error instanceof DownloadError ? check.downloadFailed : failed)(reason);
  return [h("p", { className: "note bad" }, `${message} `, retry)];
}
