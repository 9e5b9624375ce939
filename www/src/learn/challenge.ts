// The challenge of the day: the same board for everyone, five casts, and the best score as par.

import { internal_generate } from "../../pkg/blizzard.js";
import type { Plan } from "../../pkg/internal_tools.js";
import { button, div, h } from "../dom.ts";
import { say } from "../shell/labels.ts";
import { share } from "../shell/share.ts";
import { recall, remember } from "../shell/storage.ts";
import { castHere, show, undo } from "../state/editing.ts";
import { jumpTo } from "../state/playback.ts";
import { state, update, watch } from "../state/store.ts";
import { withTools } from "../tools/client.ts";
import type { Section } from "./tab.ts";

const CASTS = 5;

export function createChallenge(): Section {
  const now = new Date();
  const day = now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
  const board = internal_generate("scoring", "boj", 7, 0, day);
  const status = h("p", { id: "challenge-status", role: "status" });
  let plan: Plan | undefined;
  let [isOpen, failure] = [false, ""];

  const start = (text: string) => {
    show(
      { source: { text, rules: "boj", caseIndex: 0 }, position: Infinity },
      { past: [], future: [] },
    );
  };
  const render = () => {
    if (!isOpen) return;
    const [words, { game }] = [state.words.learn.challenge, state];
    const left = CASTS - game.outline.casts.length;
    const reachesPar = plan !== undefined && game.finalScore >= plan.score;
    status.className = failure ? "note bad" : reachesPar ? "note good" : "note";
    const par = plan ? words.par(plan.score) : failure || state.words.loading;
    status.textContent = `${par} ${reachesPar ? words.reached : left > 0 ? words.left(left) : words.over(game.finalScore)}`;
  };
  withTools((tools) => tools.plan(board, "boj", 0, CASTS, Infinity))
    .then(
      (found) => {
        plan = found;
      },
      (error) => {
        failure = state.words.failed(String(error));
      },
    )
    .then(render);
  watch(({ game, words }) => [game, words], render);
  watch(
    (it) => [it.source],
    () => isOpen && remember("challenge", { day, text: state.source.text }),
  );

  const reveal = () => {
    jumpTo(0);
    if (plan) castHere(...plan.casts.map(([direction, distance]) => ({ direction, distance })));
  };
  const date = () => now.toLocaleDateString(state.language, { dateStyle: "long" });
  return {
    element: div(
      "stack",
      h("h2", {}, say(date)),
      h(
        "p",
        {},
        say((words) => words.learn.challenge.text(CASTS)),
      ),
      status,
      div(
        "row",
        button(
          "",
          undo,
          say((words) => words.input.undo),
        ),
        button(
          "",
          () => start(board),
          say((words) => words.learn.again),
        ),
        button(
          "",
          reveal,
          say((words) => words.learn.challenge.reveal),
        ),
        button(
          "primary",
          share,
          say((words) => words.learn.challenge.share),
        ),
      ),
    ),
    enter() {
      const saved = recall("challenge", { day: 0, text: "" });
      start(saved.day === day ? saved.text : board);
      isOpen = true;
      update({ mostCasts: CASTS, showsNumbers: false });
      render();
    },
    leave() {
      isOpen = false;
      update({ mostCasts: undefined });
    },
  };
}
