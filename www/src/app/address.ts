// Keeps the address bar a link to what is shown, and opens links that arrive in it.

import { Game, isBlizzardError } from "../engine/game.ts";
import { h } from "../ui/dom.ts";
import { openDialog } from "../ui/notices.ts";
import { state, update, watch } from "../ui/store.ts";
import { isPlaying } from "../workspace/playback.ts";
import { load } from "../workspace/workspace.ts";

/** Browsers refuse more than about three changes a second. */
const PAUSE_MS = 350;

export function currentLink(): string | undefined {
  const fragment = state.game.link(state.position);
  return fragment && `${location.origin}${location.pathname}#${fragment}`;
}

/** Opens a link from the address bar. A bad one is explained, and changes nothing. */
export function openLink(fragment: string): boolean {
  if (!fragment) return false;
  const text = `http://here/#${fragment}`;
  try {
    new Game(text, {}).board.free();
    update({ tab: "play" });
    return load({ text });
  } catch (error) {
    if (!isBlizzardError(error)) throw error;
    const { share, fault } = state.words;
    openDialog(share.badLink, h("p", { role: "alert" }, fault(error)), h("p", {}, share.notShown));
    return false;
  }
}

export function followAddress(): void {
  addEventListener("hashchange", ({ newURL }) => openLink(new URL(newURL).hash.slice(1)));
  let [isPausing, isBehind] = [false, false];
  const write = () => {
    isBehind = isPausing;
    if (isPausing) return;
    const fragment = state.game.link(state.position);
    // A reload during a lesson should bring back the user's board, and not the lesson's.
    history.replaceState(
      { ownFragment: state.parked?.fragment },
      "",
      `${location.pathname}${location.search}${fragment ? `#${fragment}` : ""}`,
    );
    isPausing = true;
    // Writing a long address costs a frame, so during play it waits a millisecond a character.
    const [{ game }, restUntil] = [state, performance.now() + (fragment?.length ?? 0)];
    const pause = setInterval(() => {
      if (isPlaying() && state.game === game && performance.now() < restUntil) return;
      clearInterval(pause);
      isPausing = false;
      if (isBehind) write();
    }, PAUSE_MS);
  };
  watch(({ game, position }) => [game, Math.round(position)], write);
}
