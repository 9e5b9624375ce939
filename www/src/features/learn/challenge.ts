// The challenge of the day: the same board for everyone, five casts, and the best score as par.

import { internal_generate } from "../../../pkg/blizzard.js";
import type { Plan } from "../../../pkg/internal_tools.js";
import { share } from "../../board/share.ts";
import { type Cast, compose } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import { recall, remember } from "../../storage/storage.ts";
import { div, h } from "../../ui/dom.ts";
import { say, textButton } from "../../ui/labels.ts";
import { state, update, watch } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import { type Section, showBorrowed } from "./section.ts";

const CASTS = 5;

export function createChallenge(): Section {
  const now = new Date();
  const day = now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
  const board = internal_generate("scoring", "boj", 7, 0, day);
  const status = h("p", { id: "challenge-status", role: "status" });
  let plan: Plan | undefined;
  let [isOpen, failure, attempt] = [false, "", board];
  /** The input with the best casts, while that is shown in place of the attempt. */
  let revealed: string | undefined;
  const isRevealed = () => state.source.text === revealed;

  const start = (text: string) => showBorrowed(text, Infinity);
  const castsOnly = (casts: Cast[]) => compose(7, "boj", state.game.start.join(""), casts);
  const takeBack = () => {
    start(isRevealed() ? attempt : castsOnly(state.game.outline.casts.slice(0, -1)));
  };
  const render = () => {
    if (!isOpen) return;
    const [words, { game }] = [state.words.learn.challenge, state];
    const left = CASTS - game.outline.casts.length;
    const reachesPar = plan !== undefined && game.finalScore >= plan.score && !isRevealed();
    status.className = failure ? "note bad" : reachesPar ? "note good" : "note";
    const par = plan ? words.par(plan.score) : failure || state.words.loading;
    const standing = reachesPar
      ? words.reached
      : left > 0
        ? words.left(game.finalScore, left)
        : words.over(game.finalScore);
    status.textContent = `${par} ${isRevealed() ? words.revealed : standing}`;
  };
  withJudge((judge) => judge.plan(board, "boj", 0, CASTS, Infinity))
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
    () => {
      if (!isOpen || isRevealed()) return;
      attempt = state.source.text;
      remember("challenge", { day, text: attempt });
    },
  );

  const reveal = () => {
    if (!plan) return;
    revealed = castsOnly(plan.casts.map(([direction, distance]) => ({ direction, distance })));
    start(revealed);
    play(0);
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
        textButton((words) => words.input.undo, takeBack),
        textButton(
          (words) => words.learn.again,
          () => start(board),
        ),
        textButton((words) => words.learn.challenge.reveal, reveal),
        textButton((words) => words.learn.challenge.share, share, "primary"),
      ),
    ),
    enter() {
      const saved = recall("challenge", { day: 0, text: "" });
      attempt = saved.day === day ? saved.text : attempt;
      start(attempt);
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
