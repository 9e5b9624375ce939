// The challenge of the day: the same board for everyone, five casts, and the best score as par.

import { internal_generate } from "../../../pkg/blizzard.js";
import type { Plan } from "../../../pkg/internal_tools.js";
import { share } from "../../board/share.ts";
import { bringIntoView, createBoardView } from "../../board/view.ts";
import type { Cast } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import { INPUT } from "../../storage/formats.ts";
import { div, h } from "../../ui/dom.ts";
import { bind, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { Store, watch } from "../../ui/store.ts";
import type { Words } from "../../words/en.ts";
import { play } from "../../workspace/playback.ts";
import { sourceOf } from "../../workspace/reading.ts";
import { toSaved } from "../../workspace/saving.ts";
import { type Version, Workspace } from "../../workspace/workspace.ts";
import type { Section, SectionContext } from "./section.ts";

const CASTS = 5;
const CLOCK_CHECK_MS = 1000;

/** As YYYYMMDD, by the local clock. */
function today(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

const dateOf = (day: number) => new Date(day / 10_000, ((day / 100) % 100) - 1, day % 100);
const boardOf = (day: number) => sourceOf(internal_generate("scoring", "boj", 7, 0, day), "sample");

export function createChallenge({ saved, isOpen }: SectionContext): Section {
  const challenge = new Store<{ day: number; plan?: Plan; failure?: string; showsBest?: boolean }>({
    day: today(),
  });
  const attemptOf = (day: number): Version => {
    const own = saved.tab.read("attempt", INPUT);
    const last = own?.day === day ? own : saved.attempt.load();
    const source = last?.day === day ? sourceOf(last.text, last.origin) : boardOf(day);
    return { source, position: Infinity };
  };
  // Attempts go on the Recent list with the generated boards, where they push out no input.
  const record = (version: Version) => {
    const origin = version.source.origin === "sample" ? "sample" : "generator";
    return { ...toSaved(version), origin, day: challenge.state.day } as const;
  };
  const attempt = new Workspace(attemptOf(challenge.state.day), {
    mostCasts: CASTS,
    onChange(before, after, kind) {
      saved.attempt.change(record(before), record(after), kind);
      saved.saveForReload("attempt", INPUT, record(after));
    },
  });
  const showAttempt = () => challenge.update({ showsBest: false });
  const best = new Workspace(
    { source: boardOf(challenge.state.day) },
    { isReadOnly: true, onRefusal: showAttempt },
  );
  const [attemptView, bestView] = [createBoardView(attempt), createBoardView(best)];

  const findPar = async () => {
    const { day } = challenge.state;
    challenge.update({ failure: undefined });
    const found = await withJudge((judge) =>
      judge.plan(boardOf(day).text, "boj", 0, CASTS, Infinity),
    ).then(
      (plan) => ({ plan }),
      (error) => ({ failure: String(error) }),
    );
    if (day === challenge.state.day) challenge.update(found);
  };
  const followDate = () => {
    const day = today();
    if (day === challenge.state.day || !isOpen()) return;
    challenge.update({ day, plan: undefined, showsBest: false });
    attempt.reset(attemptOf(day));
    toast(currentWords().learn.challenge.newDay);
  };
  watch(() => [challenge.state.day], findPar);
  watch(() => [isOpen()], followDate);
  setInterval(followDate, CLOCK_CHECK_MS);
  addEventListener("online", () => challenge.state.failure && findPar());

  const textWith = (casts: Cast[]) => attempt.state.game.textWith(0, casts);
  const takeBack = () => {
    if (challenge.state.showsBest) return showAttempt();
    if (attempt.state.game.end === 0) return attempt.undo();
    const source = sourceOf(textWith(attempt.state.game.outline.casts.slice(0, -1)), "user");
    attempt.change({ source, position: Infinity }, "revise");
  };
  const startAgain = () => {
    showAttempt();
    attempt.open(boardOf(challenge.state.day));
  };
  const reveal = () => {
    const casts = challenge.state.plan?.casts.map(([direction, distance]) => ({
      direction,
      distance,
    }));
    best.reset({ source: sourceOf(textWith(casts ?? []), "sample") });
    challenge.update({ showsBest: true });
    play(best);
    bringIntoView(bestView);
  };
  const shareAttempt = () => {
    showAttempt();
    share(attempt);
  };

  const reachesPar = () =>
    attempt.state.game.finalScore >= (challenge.state.plan?.score ?? Infinity);
  const describe = ({ learn: { challenge: words }, failed, loading }: Words) => {
    const [{ plan, failure, showsBest }, { game }] = [challenge.state, attempt.state];
    const par = plan ? words.par(plan.score) : failure ? failed(failure) : loading;
    const left = CASTS - game.outline.casts.length;
    if (showsBest) return `${par} ${words.revealed}`;
    if (reachesPar()) return `${par} ${words.reached}`;
    return `${par} ${left > 0 ? words.left(game.finalScore, left) : words.over(game.finalScore)} `;
  };
  const retry = textButton((words) => words.tryAgain, findPar, "link");
  const status = h(
    "p",
    { id: "challenge-status", role: "status" },
    say(describe),
    bind(retry, "hidden", () => !challenge.state.failure),
  );
  bind(status, "className", () => {
    const { failure, showsBest } = challenge.state;
    return failure ? "note bad" : reachesPar() && !showsBest ? "note good" : "note";
  });

  const date = () =>
    dateOf(challenge.state.day).toLocaleDateString(preferences.state.language, {
      dateStyle: "long",
    });
  const undo = textButton((words) => words.input.undo, takeBack);
  const element = div(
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
      bind(
        undo,
        "disabled",
        () =>
          !challenge.state.showsBest &&
          attempt.state.game.end === 0 &&
          attempt.state.past.at(-1)?.kind !== "replace",
      ),
      textButton((words) => words.learn.again, startAgain),
      bind(
        textButton((words) => words.learn.challenge.reveal, reveal),
        "disabled",
        () => !challenge.state.plan,
      ),
      textButton((words) => words.learn.challenge.share, shareAttempt, "primary"),
    ),
  );
  return {
    element,
    view: () => (challenge.state.showsBest ? bestView : attemptView),
    shared: () => attempt,
  };
}
