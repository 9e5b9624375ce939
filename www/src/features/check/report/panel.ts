// Keeps #verdict, #trial, the comparison and the editor's marks in step with the checks.

import { bringIntoView } from "../../../board/view.ts";
import { div, fill, h } from "../../../ui/dom.ts";
import { currentWords, preferences } from "../../../ui/preferences.ts";
import { onChange, subscribe } from "../../../ui/store.ts";
import type { Checks, Result } from "../checks.ts";
import { ComparisonView } from "../compare/view.ts";
import type { Editor } from "../editor/editor.ts";
import type { Subject } from "../subject.ts";
import type { Surroundings } from "./blocks.ts";
import { drawFailure, drawResult } from "./result.ts";

export function createReportPanel(
  checks: Checks,
  editor: Editor,
  subject: Subject,
  isOpen: () => boolean,
): HTMLElement {
  const verdictPanel = h("div", { id: "verdict", className: "stack", role: "status" });
  const trialPanel = h("div", { id: "trial", className: "stack", role: "status" });
  const comparison = new ComparisonView(isOpen);
  const latest = () => checks.state.trial ?? checks.state.result;
  const latestPlayback = () =>
    latest()?.description.blocks.find((block) => block.kind === "playback")?.playback;
  subscribe(
    () => [latestPlayback()],
    () => {
      const playback = latestPlayback();
      if (playback) comparison.open(playback);
      subject.update({ showsBoard: !playback });
    },
  );

  const surroundings: Surroundings = {
    showOnBoard(input, position) {
      subject.showCounterexample(input, position);
      subject.update({ showsBoard: true });
      bringIntoView(subject.view);
    },
    // There is one player, and it stays with the latest run.
    playerFor: (playback) => playback === latestPlayback() && comparison.element,
  };
  const draw = (panel: HTMLElement, result: Result | undefined) => {
    fill(panel, ...(result ? drawResult(result, checks.isStale(result), surroundings) : []));
    panel.ariaBusy = result && !result.description.isOver ? "true" : null;
  };
  const setData = (name: string, value: string | undefined) => {
    if (value) verdictPanel.dataset[name] = value;
    else delete verdictPanel.dataset[name];
  };
  subscribe(
    () => {
      const { result, trial, failure } = checks.state;
      const look = [currentWords(), preferences.state.isDark];
      return [result, trial, failure, checks.isStale(result), checks.isStale(trial), ...look];
    },
    () => {
      const { result, trial, failure } = checks.state;
      const focused = document.activeElement;
      draw(verdictPanel, result);
      draw(trialPanel, trial);
      if (failure) fill(verdictPanel, ...drawFailure(failure, () => checks.askForAnswers()));
      if (focused instanceof HTMLElement && comparison.element.contains(focused))
        focused.focus({ preventScroll: true });
      setData("verdict", result?.description.verdict);
      setData("lines", result && !checks.isStale(result) ? asRanges(result.description.lines) : "");
    },
  );

  const runningLine = () => (comparison.state.hasStepped ? comparison.line : undefined);
  subscribe(
    () => [latest(), checks.isStale(latest()), runningLine()],
    () => {
      const shown = checks.isStale(latest()) ? undefined : latest()?.description;
      const running = shown && latestPlayback() && runningLine();
      editor.mark({ suspects: shown?.lines ?? [], writer: shown?.writer, running });
    },
  );

  const panel = div("stack", trialPanel, verdictPanel);
  onChange(
    () => [latest()?.submission, checks.state.failure],
    () => {
      const block = document.documentElement.scrollHeight > innerHeight ? "start" : "nearest";
      // While answers are typed, the next question must stay in view.
      if (!checks.questions.hasChildNodes())
        panel.querySelector("h2, .note")?.scrollIntoView({ block });
    },
  );
  return panel;
}

/** As in `61-64,70`. */
function asRanges(lines: number[]): string {
  const sorted = lines.toSorted((a, b) => a - b);
  const starts = sorted.filter((line) => !lines.includes(line - 1));
  const ends = sorted.filter((line) => !lines.includes(line + 1));
  return starts.map((start, at) => (ends[at] === start ? start : `${start}-${ends[at]}`)).join();
}
