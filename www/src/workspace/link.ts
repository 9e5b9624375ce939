// A board's link, with the verdict that may follow the board in it. The judge reads the verdict.

import type { Game } from "../engine/game.ts";
import type { WorkspaceState } from "./workspace.ts";

type Shown = Pick<WorkspaceState, "source" | "game" | "position">;

/** For `Source.verdict`, from the text of a link to this game. A verdict is about no playhead. */
export function verdictIn(link: string, game: Game): string {
  const verdict = link.match(/v\d+\.[\w-]+(\.r\d+(?:\.[\w-]+)*)/)?.[1];
  return verdict ? `${game.link(0)}${verdict}` : "";
}

/** The source's verdict, unless the board has changed since. */
export function verdictOn({ source: { verdict }, game }: Shown): string | undefined {
  return verdict?.startsWith(`${game.link(0)}.`) ? verdict : undefined;
}

/** Nothing if it would be too long. */
export function fragmentOf(shown: Shown): string | undefined {
  const board = shown.game.link(shown.position);
  return board && board + (verdictOn(shown)?.replace(/^v\d+\.[^.]+/, "") ?? "");
}
