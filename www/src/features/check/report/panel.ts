// Keeps #verdict, #trial, the comparison and the editor's marks in step with the checks.

import type { Playback, Step } from "../../../../pkg/internal_tools.js";
import type { TabContext } from "../../../board/screen.ts";
import { bringIntoView } from "../../../board/view.ts";
import { button, div, fill, h } from "../../../ui/dom.ts";
import { currentWords, preferences } from "../../../ui/preferences.ts";
import { onChange, Store, subscribe } from "../../../ui/store.ts";
import type { Checks, Result, Submission } from "../checks.ts";
import { ComparisonView } from "../compare/view.ts";
import type { Editor } from "../editor/editor.ts";
import type { Marks } from "../editor/marks.ts";
import type { FixPanel } from "../fix/panel.ts";
import type { Subject } from "../subject.ts";
import { tabWords } from "../words.ts";
import { drawBlocks, type Surroundings } from "./blocks.ts";
import { drawFailure } from "./failure.ts";
import { drawResult } from "./result.ts";
import { firstToShow, StepTabs } from "./steps.ts";

export function createReportPanel(
  checks: Checks,
  editor: Editor,
  subject: Subject,
  { isOpen, goToLearn }: TabContext,
  fix: FixPanel,
): HTMLElement {
  const status = { className: "stack", role: "status", ariaAtomic: "false" };
  const verdictPanel = h("div", { id: "verdict", ...status });
  const trialPanel = h("div", { id: "trial", ...status });
  const panel = div("stack", trialPanel, verdictPanel);

  // There is one row of steps and one player, and they stay with the latest run.
  const latest = () => checks.state.trial ?? checks.state.result;
  const choice = new Store<{ step?: Step; submission?: Submission }>({});
  const tabs = new StepTabs((step) => choice.update({ step, submission: latest()?.submission }));
  const stepOf = (result: Result | undefined) => {
    const steps = result?.description.steps ?? [];
    const { step, submission } = choice.state;
    const isChosen = submission === result?.submission;
    return steps.find(({ id }) => isChosen && id === step) ?? firstToShow(steps);
  };
  const linesOf = (result: Result | undefined): Marks["lines"] => {
    if (!result || checks.isStale(result)) return [];
    const { steps, lines, blocks } = result.description;
    if (steps.some((step) => step.state === "wrong")) return stepOf(result)?.lines ?? [];
    const quoted = blocks.flatMap((block) => (block.kind === "code" ? block.lines : []));
    return lines.map(
      (number) => quoted.find((it) => it.rank && it.number === number) ?? { number },
    );
  };

  const comparison = new ComparisonView(subject.view.workspace, isOpen);
  const shownPlayback = () => {
    const blocks = [stepOf(latest())?.blocks, latest()?.description.blocks].flat();
    return blocks.find((block) => block?.kind === "playback")?.playback;
  };
  subscribe(
    () => [shownPlayback()],
    () => comparison.open(shownPlayback()),
  );
  const hasOwnBoards = () =>
    shownPlayback() !== undefined || latest()?.description.steps.some((it) => it.state === "wrong");
  subscribe(
    () => [hasOwnBoards()],
    () => subject.update({ showsBoard: !hasOwnBoards() }),
  );

  const playerPlaces = new WeakMap<Playback, HTMLElement>();
  const surroundings: Surroundings = {
    showOnBoard(input, position) {
      subject.showCounterexample(input, position);
      subject.update({ showsBoard: true });
      bringIntoView(subject.view);
    },
    showSample: (rules, index) => subject.showSample(rules, index),
    showInGallery: (query) => goToLearn({ query, fragment: "" }),
    replaceCode(text) {
      editor.replace(text);
      checks.check();
    },
    showLine(number) {
      editor.reveal(number);
      editor.view.dom.scrollIntoView({ block: "nearest" });
    },
    playerFor(playback) {
      playerPlaces.set(playback, div("player-place"));
      return playerPlaces.get(playback);
    },
  };
  const draw = (place: HTMLElement, result: Result | undefined) => {
    const isStale = checks.isStale(result);
    const hasSteps = result === latest() && stepOf(result) !== undefined;
    if (result && hasSteps) tabs.show(result.description.steps, isStale);
    const steps = hasSteps ? [tabs.list, tabs.panel] : [];
    if (place === verdictPanel) steps.push(fix.element);
    fill(place, ...(result ? drawResult(result, { isStale, steps, surroundings }) : []));
    place.ariaBusy = result && !result.description.isOver ? "true" : null;
  };
  const setData = (name: string, value: string | undefined) => {
    if (value) verdictPanel.dataset[name] = value;
    else delete verdictPanel.dataset[name];
  };
  const drawStep = () => {
    const step = stepOf(latest());
    tabs.select(step?.id);
    fill(tabs.panel, ...drawBlocks(step?.blocks ?? [], surroundings));
    fix.showStep(stepOf(checks.state.result));
    const playback = shownPlayback();
    if (playback) playerPlaces.get(playback)?.append(comparison.element);
    setData("lines", asRanges(linesOf(checks.state.result).map((line) => line.number)));
  };
  subscribe(
    () => {
      const { result, trial, failure } = checks.state;
      const look = [currentWords(), preferences.state.isDark];
      return [result, trial, failure, checks.isStale(result), checks.isStale(trial), ...look];
    },
    () => {
      const { result, trial, failure } = checks.state;
      const focused = panel.contains(document.activeElement) && document.activeElement;
      draw(verdictPanel, result);
      draw(trialPanel, trial);
      const closeTrial = () => checks.update({ trial: undefined });
      if (trial && result)
        trialPanel.append(div("row", button("", closeTrial, tabWords().check.closeRun)));
      if (failure) fill(verdictPanel, ...drawFailure(failure, () => checks.askForAnswers()));
      drawStep();
      setData("verdict", result?.description.verdict);
      const successor =
        focused && (focused.isConnected ? focused : document.getElementById(focused.id));
      if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
    },
  );
  onChange(() => [choice.state], drawStep);

  const steppedFrame = () => (comparison.state.hasStepped ? comparison.frame : undefined);
  subscribe(
    () => [latest(), checks.isStale(latest()), choice.state, steppedFrame()],
    () => {
      const frame = checks.isStale(latest()) ? undefined : steppedFrame();
      const lines = linesOf(latest()).map(({ number, rank, values }) => {
        const now = frame ? (new Map(frame.values).get(number) ?? "") : values;
        return { number, rank, values: values || now ? now : undefined };
      });
      editor.mark({ lines, running: frame?.line || undefined });
    },
  );

  onChange(
    () => [latest()?.submission, checks.state.failure],
    () => {
      // While answers are typed, the next question must stay in view.
      if (!checks.questions.hasChildNodes() && (latest() || checks.state.failure))
        panel.closest(".findings")?.scrollIntoView({ block: "start" });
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
