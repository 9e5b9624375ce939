// Tells the user why a board cannot be changed, or why it is not the one that their text holds.

import { type Cast, isBlizzardError } from "../engine/game.ts";
import { button, h } from "../ui/dom.ts";
import { openDialog, toast } from "../ui/notices.ts";
import { currentWords } from "../ui/preferences.ts";
import { castHere, refusalOf } from "../workspace/rewriting.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Says whether the user may make this many casts, or any other change, and if not, why. */
export function mayChange(workspace: Workspace, newCasts = 0): boolean {
  const refusal = refusalOf(workspace, newCasts);
  const { onRefusal, mostCasts = 0 } = workspace.options;
  if (refusal && onRefusal) onRefusal();
  else if (refusal) toast(currentWords().refusals[refusal](mostCasts));
  return !refusal;
}

/** Shows what the engine refuses, such as a cast past its limits. */
export function showingErrors(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!isBlizzardError(error)) throw error;
    toast(currentWords().fault(error.internal_fault));
  }
}

export function tryToCast(workspace: Workspace, ...casts: Cast[]): void {
  if (mayChange(workspace, casts.length)) showingErrors(() => castHere(workspace, casts));
}

/** For what leaves the page, where nothing would mark the board as old. */
export function askIfOld(workspace: Workspace, action: () => unknown): void {
  if (!workspace.state.problem) return void action();
  const { old } = currentWords().board;
  const goOn = () => {
    dialog.close();
    action();
  };
  const dialog = openDialog(
    old.title,
    h("p", { className: "note warning" }, old.text),
    button("primary", goOn, old.useAnyway),
  );
}
