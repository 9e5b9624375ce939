// The best cast: an overlay of points, a hint, and a planner.

import type { Plan } from "../../../pkg/internal_tools.js";
import { bringBoardIntoView } from "../../board/board-canvas.ts";
import { aimAt } from "../../board/camera.ts";
import { ARROWS } from "../../board/drawing/picture.ts";
import { withJudge } from "../../engine/judge.ts";
import { Activity } from "../../ui/activity.ts";
import { button, div, fill, h } from "../../ui/dom.ts";
import { say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { state, update, watch } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";
import { castHere } from "../../workspace/workspace.ts";

/** The search is repeated with ever more time, so that there is a plan whenever it is stopped. */
const BUDGETS_MS = [1, 300, 2000, 10_000];
const MOST_LISTED = 24;

/** Completes the cast that is showing, as a click on the board would. */
function settle(): number {
  const turn = state.game.turnAt(state.position);
  jumpTo(state.game.positionAfter(turn));
  return turn;
}

function hint(): void {
  const [best] = state.game.offers(settle());
  if (!best?.points) {
    toast(state.words.best.nothingScores);
    return;
  }
  aimAt(best.cast);
  document.getElementById("board")?.focus();
}

export function createTool(): HTMLElement {
  const overlay = textButton(
    (words) => words.best.overlay,
    () => {
      settle();
      update({ showsPoints: !state.showsPoints });
      bringBoardIntoView();
    },
  );
  watch(
    (now) => [now.showsPoints],
    () => Object.assign(overlay, { ariaPressed: String(state.showsPoints) }),
  );
  watch(
    ({ tab, tool }) => [tab, tool],
    () => state.showsPoints && update({ showsPoints: false }),
  );
  return div(
    "stack",
    div(
      "row",
      overlay,
      textButton((words) => words.best.hint, hint),
    ),
    createPlanner(),
  );
}

function createPlanner(): HTMLElement {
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
    say((words) => words.best.plan),
  );
  const activity = new Activity([start]);
  const outcome = h("div", { id: "plan-outcome", className: "stack", role: "status" });
  let found: { plan: Plan; turn: number } | undefined;

  const render = () => {
    if (!found) return fill(outcome);
    const [{ plan, turn }, words] = [found, state.words.best];
    const casts = plan.casts.map(([direction, distance]) => ({ direction, distance }));
    const listed = casts
      .slice(0, MOST_LISTED)
      .map((cast) => ARROWS[cast.direction] + cast.distance);
    const play = () => {
      jumpTo(state.game.positionAfter(turn));
      castHere(...casts);
      bringBoardIntoView();
    };
    return fill(
      outcome,
      h(
        "p",
        { className: plan.isProved ? "note good" : "note" },
        words.found(plan.score, plan.isProved),
      ),
      div(
        "row",
        h("span", { className: "grow" }, listed.join(" "), casts.length > MOST_LISTED && " …"),
        button("primary", play, words.play),
      ),
    );
  };
  watch(
    (now) => [now.game],
    () => {
      activity.stop();
      found = undefined;
    },
  );
  watch(({ game, words }) => [game, words], render);

  const search = async (signal: AbortSignal) => {
    const [turn, { game, words }] = [settle(), state];
    const [text, casts] = [game.text, count.valueAsNumber];
    found = undefined;
    render();
    await withJudge(async (judge) => {
      for (const [round, budget] of BUDGETS_MS.entries()) {
        activity.show(words.best.searching, round, BUDGETS_MS.length);
        const plan = await judge.plan(text, game.outline.rules, turn, casts, budget);
        if (plan.score >= (found?.plan.score ?? 0)) found = { plan, turn };
        render();
        if (plan.isProved) break;
      }
    }, signal);
  };
  const form = h(
    "form",
    { className: "row" },
    h(
      "label",
      { className: "row" },
      say((words) => words.best.count),
      count,
    ),
    start,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    activity
      .run(state.words.best.searching, search)
      .catch((error) => toast(state.words.failed(error.message)));
  };
  return div("stack", form, activity.element, outcome);
}
