// Opens the link in the address bar.

import { inspect, linkTo } from "../engine/game.ts";
import { h } from "../ui/dom.ts";
import { openDialog } from "../ui/notices.ts";
import { currentWords } from "../ui/preferences.ts";
import { verdictIn } from "../workspace/link.ts";
import { jumpTo } from "../workspace/playback.ts";
import { sourceOf } from "../workspace/reading.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Says whether there was a good link. A bad one is explained, and changes nothing. */
export function openAddress(workspace: Workspace): boolean {
  // Format 1's page marked its own addresses so, and noted Play's board while a lesson was showing.
  const isFormat1 = Object.hasOwn(history.state ?? {}, "ownFragment");
  const fragment: string = history.state?.ownFragment ?? location.hash.slice(1);
  if (!fragment) return false;
  const text = linkTo(fragment);
  const { fact, error } = inspect(text, "boj", (game) => ({
    board: game.link(0),
    at: game.outline.sharedAt,
    verdict: verdictIn(text, game),
  }));
  if (error) {
    const { share, fault } = currentWords();
    const cause = h("p", { role: "alert" }, fault(error.internal_fault));
    openDialog(share.badLink, cause, h("p", {}, share.notShown));
    return false;
  }
  // A link holds no comments, so one to the board that is here already leaves its text alone.
  const isHere = fact.board && fact.board === workspace.state.game.link(0);
  if (isHere && (isFormat1 || !workspace.state.problem)) {
    const { source } = workspace.state;
    const { verdict } = fact;
    if (verdict !== (source.verdict ?? "")) workspace.update({ source: { ...source, verdict } });
    jumpTo(workspace, fact.at ?? 0);
  } else workspace.open(sourceOf(text, "link"));
  return true;
}
