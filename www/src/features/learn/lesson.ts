// A short lesson on a live board: one idea a step, each with something to try.

import { createBoardView } from "../../board/view.ts";
import { INPUT } from "../../storage/formats.ts";
import { div, fill, h } from "../../ui/dom.ts";
import { bind, say, textButton } from "../../ui/labels.ts";
import { onChange, Store, subscribe } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import { sourceOf } from "../../workspace/reading.ts";
import { fromSaved, toSaved } from "../../workspace/saving.ts";
import { type Version, Workspace } from "../../workspace/workspace.ts";
import { createBothWays } from "./both-ways.ts";
import type { Section, SectionContext } from "./section.ts";
import { inputOf, STEPS, type Step } from "./steps.ts";
import { tabWords } from "./words.ts";

const PROGRESS = { version: 1, defaults: { id: "", isDone: false, input: INPUT.defaults } };

const startOf = (step: Step): Version => ({
  source: sourceOf(inputOf(step), "sample"),
  position: step.position,
});

export function createLesson({ saved, goTo }: SectionContext): Section {
  const last = saved.tab.read("lesson", PROGRESS);
  const resumed = STEPS.find(({ id }) => id === last?.id);
  const progress = new Store({
    step: resumed ?? (STEPS[0] as Step),
    isDone: Boolean(resumed && last?.isDone),
  });
  const workspace = new Workspace(
    resumed && last ? fromSaved(last.input) : startOf(progress.state.step),
    { query: () => ["learn", progress.state.step.id] },
  );
  const view = createBoardView(workspace);
  const index = () => STEPS.indexOf(progress.state.step);
  const finish = () => progress.update({ isDone: true });

  const go = (by: number) => open(STEPS[index() + by]);
  const open = (step: Step | undefined) => {
    if (!step) return goTo("methods");
    view.display.stopPointing();
    workspace.reset(startOf(step));
    progress.update({ step, isDone: false });
    scrollToText();
  };
  // On a phone this leaves just the room for the text, the board and its controls.
  const scrollToText = () => {
    if (document.documentElement.scrollHeight > innerHeight) element.scrollIntoView();
  };
  const extra = div("stack");
  let endBothWays = new AbortController();
  subscribe(
    () => [progress.state.step],
    () => {
      const { step } = progress.state;
      view.display.update({ showsNumbers: step.id === "blizzard" });
      endBothWays.abort();
      endBothWays = new AbortController();
      fill(
        extra,
        step.id === "waves" && createBothWays(step, scrollToText, finish, endBothWays.signal),
      );
    },
  );
  const isEarned = () => progress.state.step.isDone?.(view) === true;
  subscribe(
    () => [progress.state.step, isEarned()],
    () => isEarned() && finish(),
  );
  // This step is about the blizzard alone, so a cast stops before its slide.
  onChange(
    () => [workspace.state.target],
    () => {
      const { game, position, target, past } = workspace.state;
      const stop = game.positionAfter(game.outline.casts.length - 1) + 1;
      const isFreshCast = past.length > 0 && position === stop - 1;
      if (progress.state.step.id === "blizzard" && isFreshCast && target > stop)
        play(workspace, position, stop);
    },
  );
  addEventListener("pagehide", () => {
    const { step, isDone } = progress.state;
    saved.saveForReload("lesson", PROGRESS, {
      id: step.id,
      isDone,
      input: toSaved(workspace.version),
    });
  });

  const task = h(
    "p",
    { id: "task", role: "status" },
    say(() => {
      const { done, task } = tabWords().steps[progress.state.step.id];
      return progress.state.isDone ? `✓ ${done}` : `${tabWords().tryIt} ${task}`;
    }),
  );
  const back = textButton(
    () => tabWords().back,
    () => go(-1),
  );
  const again = textButton(
    () => tabWords().again,
    () => open(progress.state.step),
  );
  const isAstray = () => {
    const { step, isDone } = progress.state;
    const { source, game, position } = workspace.state;
    return (
      !isDone && (source.origin !== "sample" || (position > step.position && position === game.end))
    );
  };
  const element = div(
    "stack",
    h(
      "h2",
      {},
      say(
        () =>
          `${index() + 1} / ${STEPS.length} · ${tabWords().steps[progress.state.step.id].title}`,
      ),
    ),
    h(
      "p",
      {},
      say(() => tabWords().steps[progress.state.step.id].text),
    ),
    bind(task, "className", () => `note ${progress.state.isDone ? "good" : "warning"}`),
    extra,
    div(
      "row",
      div(
        "grow",
        bind(back, "disabled", () => index() === 0),
      ),
      bind(again, "hidden", () => !isAstray()),
      textButton(
        () => (index() + 1 < STEPS.length ? tabWords().next : tabWords().sections.methods),
        () => go(1),
        "primary",
      ),
    ),
  );
  return {
    element,
    // The two lines take the board's place.
    view: () => (progress.state.step.id === "waves" ? undefined : view),
    shared: () => workspace,
    follow: ({ query }) =>
      open(STEPS.find(({ id }) => id === new URLSearchParams(query).get("learn")) ?? STEPS[0]),
  };
}
