// The challenge of the day: the same board for everyone, five casts, and the best score as par.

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
import { onChange, Store, watch } from "../../ui/store.ts";
import type { Words } from "../../words/en.ts";
import { jumpTo, play } from "../../workspace/playback.ts";
import { sourceOf } from "../../workspace/reading.ts";
import { toSaved } from "../../workspace/saving.ts";
import { type Version, Workspace } from "../../workspace/workspace.ts";
import { CASTS, challengeOf, type Day, dateOf, sharedIn, today } from "./day.ts";
import type { Section, SectionContext } from "./section.ts";
import { tabWords } from "./words.ts";

const CLOCK_CHECK_MS = 1000;
const VISIT = { version: 1, defaults: { day: 0, board: "", attempt: "" } };

interface State extends Day {
  /** The board came in a link and is not today's, so the attempt must not replace today's. */
  isVisit: boolean;
  plan?: Plan;
  failure?: string;
  /** What shows in place of the user's attempt. */
  other?: "best" | "shared";
  hint?: { cast: Cast; score: number };
}

const castsOf = (plan: Plan | undefined): Cast[] =>
  plan?.casts.map(([direction, distance]) => ({ direction, distance })) ?? [];

export function createChallenge({ saved, isOpen }: SectionContext): Section {
  const challenge = new Store<State>({ ...challengeOf(today()), isVisit: false });
  const start = () => sourceOf(challenge.state.board, "sample");
  const resumed = (): Version => {
    const { day, isVisit } = challenge.state;
    const own = saved.tab.read(isVisit ? "visit-attempt" : "attempt", INPUT);
    const last = own?.day === day || isVisit ? own : saved.attempt.load();
    return {
      source: last?.day === day ? sourceOf(last.text, last.origin) : start(),
      position: Infinity,
    };
  };
  // Attempts go on the Recent list with the generated boards, where they push out no input.
  const record = (version: Version) => {
    const origin = version.source.origin === "sample" ? "sample" : "generator";
    return { ...toSaved(version), origin, day: challenge.state.day } as const;
  };
  const query = (): [string, string] => ["challenge", String(challenge.state.day)];
  const attempt = new Workspace(resumed(), {
    mostCasts: CASTS,
    query,
    onChange(before, after, kind) {
      const { isVisit } = challenge.state;
      if (!isVisit) saved.attempt.change(record(before), record(after), kind);
      saved.saveForReload(isVisit ? "visit-attempt" : "attempt", INPUT, record(after));
    },
  });
  const showAttempt = () => {
    challenge.update({ other: undefined });
    const visit = saved.tab.read("visit", VISIT);
    if (visit) saved.saveForReload("visit", VISIT, { ...visit, attempt: "" });
  };
  const other = new Workspace(
    { source: start() },
    { isReadOnly: true, onRefusal: showAttempt, query },
  );
  const [attemptView, otherView] = [createBoardView(attempt), createBoardView(other)];
  const showOther = (which: State["other"], text: string) => {
    other.reset({ source: sourceOf(text, "sample") });
    challenge.update({ other: which });
    play(other);
  };

  const turnTo = ({ day, board }: Day) => {
    const isVisit = day !== today() || board !== challengeOf(day).board;
    const plan = board === challenge.state.board ? challenge.state.plan : undefined;
    challenge.update({ day, board, isVisit, plan, other: undefined });
    attempt.reset(resumed());
  };
  const openShared = (shared: typeof VISIT.defaults) => {
    turnTo(shared);
    if (shared.attempt) showOther("shared", shared.attempt);
    saved.saveForReload("visit", VISIT, shared);
  };
  const goToToday = () => {
    saved.tab.remove("visit");
    turnTo(challengeOf(today()));
  };
  const visit = saved.tab.read("visit", VISIT);
  if (visit) openShared(visit);

  const findPar = async () => {
    const { board } = challenge.state;
    challenge.update({ failure: undefined });
    const found = await withJudge((judge) => judge.plan(board, "boj", 0, CASTS, Infinity)).then(
      (plan) => ({ plan }),
      (error) => ({ failure: String(error) }),
    );
    if (board === challenge.state.board) challenge.update(found);
  };
  const followDate = () => {
    if (today() === challenge.state.day || challenge.state.isVisit || !isOpen()) return;
    goToToday();
    toast(tabWords().challenge.newDay);
  };
  watch(() => [challenge.state.board], findPar);
  watch(() => [isOpen()], followDate);
  setInterval(followDate, CLOCK_CHECK_MS);
  addEventListener("online", () => challenge.state.failure && findPar());
  onChange(
    () => [attempt.state.game],
    () => challenge.update({ hint: undefined }),
  );

  const castsLeft = () => CASTS - attempt.state.game.outline.casts.length;
  const textWith = (casts: Cast[]) => attempt.state.game.textWith(0, casts);
  const takeBack = () => {
    if (challenge.state.other) return showAttempt();
    if (attempt.state.game.end === 0) return attempt.undo();
    const source = sourceOf(textWith(attempt.state.game.outline.casts.slice(0, -1)), "user");
    attempt.change({ source, position: Infinity }, "revise");
  };
  const startAgain = () => {
    showAttempt();
    attempt.open(start());
  };
  const giveHint = async () => {
    const [{ game }, left] = [attempt.state, castsLeft()];
    const { text, finalScore } = game;
    const plan = await withJudge((judge) => judge.plan(text, "boj", CASTS - left, left, Infinity));
    const [cast] = castsOf(plan);
    if (!cast || attempt.state.game !== game) return;
    showAttempt();
    jumpTo(attempt, game.end);
    attemptView.display.update({ aim: cast });
    challenge.update({ hint: { cast, score: finalScore + plan.score } });
  };
  const reveal = () => {
    showOther("best", textWith(castsOf(challenge.state.plan)));
    bringIntoView(otherView);
  };
  const shareAttempt = () => {
    showAttempt();
    share(attempt);
  };

  const reachesPar = () =>
    attempt.state.game.finalScore >= (challenge.state.plan?.score ?? Infinity);
  const describe = ({ failed, loading, casts }: Words) => {
    const [words, { plan, failure, hint }] = [tabWords().challenge, challenge.state];
    const par = plan ? words.par(plan.score) : failure ? failed(failure) : loading;
    const listed = other.state.game.outline.casts.map(casts.name).join(", ");
    const [score, left] = [attempt.state.game.finalScore, castsLeft()];
    if (challenge.state.other === "best") return `${par} ${words.revealed(listed)}`;
    if (challenge.state.other) return `${par} ${words.shared(other.state.game.finalScore, listed)}`;
    if (reachesPar()) return `${par} ${words.reached}`;
    const hinted = hint ? words.hinted(casts.name(hint.cast), hint.score) : "";
    return `${par} ${left > 0 ? words.left(score, left) : words.over(score)} ${hinted}`;
  };
  const retry = textButton((words) => words.tryAgain, findPar, "link");
  const status = h(
    "p",
    { id: "challenge-status", role: "status" },
    say(describe),
    bind(retry, "hidden", () => !challenge.state.failure),
  );
  bind(status, "className", () => {
    const { failure, other } = challenge.state;
    return failure ? "note bad" : reachesPar() && !other ? "note good" : "note";
  });

  const date = () =>
    dateOf(challenge.state.day).toLocaleDateString(preferences.state.language, {
      dateStyle: "long",
    });
  const control = (name: "hint" | "reveal" | "toToday", action: () => unknown) =>
    textButton(() => tabWords().challenge[name], action);
  const undo = textButton(
    ({ input }) => (challenge.state.other ? tabWords().challenge.toMine : input.undo),
    takeBack,
  );
  const hasNothingToUndo = () =>
    !challenge.state.other &&
    attempt.state.game.end === 0 &&
    attempt.state.past.at(-1)?.kind !== "replace";
  const hint = control("hint", () =>
    giveHint().catch((error) => toast(currentWords().failed(String(error)))),
  );
  const element = div(
    "stack",
    div(
      "row",
      h("h2", { className: "grow" }, say(date)),
      bind(control("toToday", goToToday), "hidden", () => !challenge.state.isVisit),
    ),
    h(
      "p",
      {},
      say(() => tabWords().challenge.text(CASTS)),
    ),
    status,
    div(
      "row",
      bind(undo, "disabled", hasNothingToUndo),
      textButton(() => tabWords().again, startAgain),
      bind(hint, "disabled", () => castsLeft() === 0 || reachesPar()),
      bind(control("reveal", reveal), "disabled", () => !challenge.state.plan),
      textButton(() => tabWords().challenge.share, shareAttempt, "primary"),
    ),
  );
  return {
    element,
    view: () => (challenge.state.other ? otherView : attemptView),
    shared: () => (challenge.state.other === "shared" ? other : attempt),
    follow(link) {
      const shared = sharedIn(link);
      saved.tab.remove("visit-attempt");
      if (shared) return openShared(shared);
      goToToday();
      toast(tabWords().challenge.notAChallenge);
    },
  };
}
