// Searches for the best casts from the playhead on.

import type { Plan } from "../../../pkg/internal_tools.js";
import { mayChange, tryToCast } from "../../board/changes.ts";
import { ARROWS } from "../../board/drawing/picture.ts";
import { type BoardView, bringIntoView } from "../../board/view.ts";
import { withJudge } from "../../engine/judge.ts";
import { Activity } from "../../ui/activity.ts";
import { button, type Child, div, fill, h } from "../../ui/dom.ts";
import { describeFailure } from "../../ui/errors.ts";
import { type Phrase, say } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords } from "../../ui/preferences.ts";
import { onChange, Store, subscribe } from "../../ui/store.ts";
import { completeCast, jumpTo } from "../../workspace/playback.ts";
import { toolWords } from "./words.ts";

/** The search is repeated with ever more time, so that there is a plan whenever it is stopped. */
const BUDGETS_MS = [1, 300, 2000, 10_000];
const MOST_LISTED = 24;

const searching: Phrase = () => toolWords().searching;

export function createPlanner(view: BoardView): HTMLElement {
  const { workspace } = view;
  const count = h("input", {
    id: "plan-count",
    type: "number",
    min: "1",
    max: "1000",
    value: "4",
    required: true,
  });
  const start = h(
    "button",
    { id: "plan" },
    say(() => toolWords().plan),
  );
  const activity = new Activity([start]);
  const result = h("div", { id: "plan-outcome", className: "stack", role: "status" });
  const found = new Store<{ plan?: Plan; turn: number }>({ turn: 0 });

  subscribe(
    () => [found.state, currentWords()],
    () =>
      fill(result, ...(found.state.plan ? describe(view, found.state.plan, found.state.turn) : [])),
  );
  onChange(
    () => [workspace.state.game],
    () => {
      activity.stop();
      found.update({ plan: undefined });
    },
  );

  const search = (signal: AbortSignal) => {
    const turn = completeCast(workspace);
    const { game } = workspace.state;
    const text = game.text;
    const casts = count.valueAsNumber;
    found.update({ plan: undefined, turn });
    return withJudge(async (judge) => {
      for (const [round, budget] of BUDGETS_MS.entries()) {
        activity.show(searching, round, BUDGETS_MS.length);
        const plan = await judge.plan(text, game.outline.rules, turn, casts, budget);
        if (plan.score >= (found.state.plan?.score ?? 0)) found.update({ plan });
        if (plan.isProved) break;
      }
    }, signal);
  };
  const label = h(
    "label",
    { className: "row" },
    say(() => toolWords().count),
    count,
  );
  const form = h("form", { className: "row" }, label, start);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!mayChange(workspace)) return;
    activity.run(searching, search).catch((error) => toast(describeFailure(error)));
  };
  return div("stack", form, activity.element, result);
}

function describe(view: BoardView, plan: Plan, turn: number): Child[] {
  const { workspace } = view;
  const words = toolWords();
  const casts = plan.casts.map(([direction, distance]) => ({ direction, distance }));
  const listed = casts.slice(0, MOST_LISTED).map((cast) => ARROWS[cast.direction] + cast.distance);
  const goToStart = () => {
    jumpTo(workspace, workspace.state.game.positionAfter(turn));
    bringIntoView(view);
  };
  const play = () => {
    goToStart();
    tryToCast(workspace, ...casts);
  };
  return [
    h(
      "p",
      { className: plan.isProved ? "note good" : "note" },
      button("link", goToStart, words.startsAt(turn)),
      `: ${words.found(plan.score, plan.isProved)}`,
    ),
    div(
      "row",
      h("span", { className: "grow" }, listed.join(" "), casts.length > MOST_LISTED && " …"),
      button("primary", play, words.play),
    ),
  ];
}
