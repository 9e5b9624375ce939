// The challenge of the day: the same board for everyone, five casts, and the best score as par.

import type { Plan } from "../../../pkg/internal_tools.js";
import type { Request } from "../../board/screen.ts";
import { share } from "../../board/share.ts";
import { bringIntoView, createBoardView } from "../../board/view.ts";
import type { Cast } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import { keyOf } from "../../storage/revision.ts";
import { button, div, fill, h, option } from "../../ui/dom.ts";
import { describeFailure } from "../../ui/errors.ts";
import { bind, named, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { retryOffer, toastFailure } from "../../ui/on-demand.ts";
import { preferences } from "../../ui/preferences.ts";
import { onChange, Store, subscribe } from "../../ui/store.ts";
import type { Words } from "../../words/en.ts";
import { jumpTo, play } from "../../workspace/playback.ts";
import { sourceOf } from "../../workspace/reading.ts";
import { type Version, Workspace } from "../../workspace/workspace.ts";
import { attemptedDays, loadAttempt, saveAttempt, startOf } from "./attempts.ts";
import { CASTS, challengeOf, type Day, dateOf, sharedIn, today } from "./day.ts";
import type { Section, SectionContext } from "./section.ts";
import { tabWords } from "./words.ts";

const CLOCK_CHECK_MS = 1000;
const VISIT = { version: 1, defaults: { day: 0, board: "", attempt: "" } };
/** The keys of the attempts that came to this tab in links, with spaces between. */
const RECEIVED = { version: 1, defaults: { keys: "" } };

interface State extends Day {
  /** The board is not today's: it came in a link, or the user went back to its day. */
  isVisit: boolean;
  plan?: Plan;
  failure?: unknown;
  /** What shows in place of the user's attempt. */
  other?: "best" | "shared";
  hint?: { cast: Cast; score: number };
}

const castsOf = (plan: Plan | undefined): Cast[] =>
  plan?.casts.map(([direction, distance]) => ({ direction, distance })) ?? [];

export function createChallenge({ saved, isOpen }: SectionContext): Section {
  const challenge = new Store<State>({ ...challengeOf(today()), isVisit: false });
  const start = () => startOf(challenge.state);
  const resumed = (): Version => ({
    source: loadAttempt(saved, challenge.state),
    position: Infinity,
  });
  const query = (): [string, string] => ["challenge", String(challenge.state.day)];
  const attempt = new Workspace(resumed(), {
    mostCasts: CASTS,
    query,
    onChange: (before, after, kind) => saveAttempt(saved, challenge.state, [before, after], kind),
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
  const attemptView = createBoardView(attempt);
  const otherView = createBoardView(other);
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
  /** The address follows the user's own attempt too, and Back returns to that address. */
  const isOwn = ({ isRevisit }: Request, text: string) => {
    const { keys } = saved.tab.read("received", RECEIVED) ?? RECEIVED.defaults;
    if (keys.split(" ").includes(keyOf(text))) return false;
    if (!isRevisit) saved.saveForReload("received", RECEIVED, { keys: `${keys} ${keyOf(text)}` });
    return isRevisit;
  };
  const goToToday = () => {
    saved.tab.remove("visit");
    turnTo(challengeOf(today()));
  };
  const goToDay = (day: number) =>
    day === today() ? goToToday() : openShared({ ...challengeOf(day), attempt: "" });
  const visit = saved.tab.read("visit", VISIT);
  if (visit) openShared(visit);

  // All tabs show the same attempt, so that one left behind cannot write over a newer attempt.
  const followOtherTabs = () => {
    const latest = resumed();
    if (latest.source.text !== attempt.state.source.text) attempt.reset(latest);
  };
  addEventListener("storage", followOtherTabs);
  // A page that the browser had put aside has missed those events.
  addEventListener("pageshow", followOtherTabs);
  document.addEventListener("visibilitychange", followOtherTabs);

  const findPar = async () => {
    const { board } = challenge.state;
    challenge.update({ failure: undefined });
    const found = await withJudge((judge) => judge.plan(board, "boj", 0, CASTS, Infinity)).then(
      (plan) => ({ plan }),
      (failure) => ({ failure }),
    );
    if (board === challenge.state.board) challenge.update(found);
  };
  const followDate = () => {
    if (today() === challenge.state.day || challenge.state.isVisit || !isOpen()) return;
    const { day } = challenge.state;
    const { newDay, toLastDay } = tabWords().challenge;
    const wayBack = attempt.state.game.end > 0 && button("link", () => goToDay(day), toLastDay);
    goToToday();
    toast(newDay, wayBack || undefined);
  };
  subscribe(() => [challenge.state.board], findPar);
  subscribe(() => [isOpen()], followDate);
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
    if (attempt.state.past.length > 0) return attempt.undo();
    // A reload leaves no steps to undo, so the last cast is taken back. That is no step itself.
    const source = sourceOf(textWith(attempt.state.game.outline.casts.slice(0, -1)), "user");
    attempt.change({ source, position: Infinity }, "cast");
    attempt.update({ past: [] });
  };
  const startAgain = () => {
    // A friend's attempt hides the user's own, which must not be cleared unseen.
    const isHidden = challenge.state.other === "shared";
    showAttempt();
    if (!isHidden && attempt.state.game.end > 0) attempt.open(start());
  };
  const giveHint = async () => {
    const { game } = attempt.state;
    const left = castsLeft();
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
  const describe = ({ loading, casts }: Words) => {
    const words = tabWords().challenge;
    const { plan, failure, hint } = challenge.state;
    const par = plan ? words.par(plan.score) : failure ? describeFailure(failure) : loading;
    const listed = other.state.game.outline.casts.map(casts.name).join(", ");
    const score = attempt.state.game.finalScore;
    const left = castsLeft();
    if (challenge.state.other === "best") return `${par} ${words.revealed(listed)}`;
    if (challenge.state.other) return `${par} ${words.shared(other.state.game.finalScore, listed)}`;
    if (reachesPar()) return `${par} ${words.reached}`;
    const hinted = hint ? words.hinted(casts.name(hint.cast), hint.score) : "";
    return `${par} ${left > 0 ? words.left(score, left) : words.over(score)} ${hinted}`;
  };
  const retry = retryOffer(findPar);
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

  const nameOf = (day: number) =>
    dateOf(day).toLocaleDateString(preferences.state.language, { dateStyle: "long" });
  const days = named(h("select", { id: "challenge-day" }), () => tabWords().challenge.days);
  days.onchange = () => goToDay(Number(days.value));
  subscribe(
    () => [challenge.state.day, preferences.state.language],
    () => {
      const { day } = challenge.state;
      const all = [...new Set([today(), day, ...attemptedDays(saved)])].sort((a, b) => b - a);
      fill(days, ...all.map((it) => option(it, nameOf(it))));
      days.value = String(day);
      days.hidden = all.length < 2;
    },
  );
  const control = (name: "hint" | "reveal" | "toToday", action: () => unknown) =>
    textButton(() => tabWords().challenge[name], action);
  const undo = textButton(
    ({ input }) => (challenge.state.other ? tabWords().challenge.toMine : input.undo),
    takeBack,
  );
  const hasNothingToUndo = () =>
    !challenge.state.other && attempt.state.game.end === 0 && attempt.state.past.length === 0;
  const hint = control("hint", () => giveHint().catch(toastFailure));
  const element = div(
    "stack",
    div(
      "row",
      h(
        "h2",
        { className: "grow" },
        say(() => nameOf(challenge.state.day)),
      ),
      days,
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
      if (shared)
        return openShared(isOwn(link, shared.attempt) ? { ...shared, attempt: "" } : shared);
      goToToday();
      if (link.fragment) toast(tabWords().challenge.notAChallenge);
    },
  };
}
