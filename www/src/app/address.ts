// Keeps the address bar a link to what is shown.

import type { Request } from "../board/screen.ts";
import { FOLLOWED } from "../storage/formats.ts";
import type { SavedWork } from "../storage/saved-work.ts";
import { subscribe } from "../ui/store.ts";
import { fragmentOf } from "../workspace/link.ts";
import { isPlaying } from "../workspace/playback.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Browsers refuse more than about three changes a second. */
const PAUSE_MS = 350;

const LEARN_PARAMETERS = ["learn", "challenge"];

/** What the address asks of Learn, if anything. */
export function learnRequest(): Request | undefined {
  const query = new URLSearchParams(location.search);
  if (!LEARN_PARAMETERS.some((name) => query.has(name))) return undefined;
  return {
    query: location.search,
    fragment: location.hash.slice(1),
    isRevisit: !!history.state?.entry,
  };
}

/**
 * The address that `marble-blizzard FILE` prints opens Find my bug. People copy addresses, so its
 * secret moves into this tab's storage.
 */
export function takeFileSecret(saved: SavedWork): void {
  const address = new URL(location.href);
  const secret = address.searchParams.get("follow");
  if (!secret) return;
  saved.saveForReload("followed", FOLLOWED, { secret, loaded: "" });
  address.searchParams.delete("follow");
  history.replaceState({ tab: "check" }, "", address);
}

/** While `isLoading`, the address stays the link that was opened. */
export function followInAddress(shown: () => Workspace, isLoading: () => boolean): () => void {
  let isPausing = false;
  let isBehind = false;
  const write = () => {
    isBehind = isPausing;
    if (isPausing || isLoading()) return;
    const { game } = shown().state;
    const fragment = fragmentOf(shown().state);
    const query = new URLSearchParams(location.search);
    const own = shown().options.query?.();
    for (const name of LEARN_PARAMETERS) query.delete(name);
    if (own) query.set(...own);
    const address = `${location.pathname}${String(query) && `?${query}`}${fragment ? `#${fragment}` : ""}`;
    history.replaceState(history.state, "", address);
    isPausing = true;
    // Writing a long address costs a frame, so during play it waits a millisecond a character.
    const restUntil = performance.now() + (fragment?.length ?? 0);
    const pause = setInterval(() => {
      if (isPlaying(shown()) && shown().state.game === game && performance.now() < restUntil)
        return;
      clearInterval(pause);
      isPausing = false;
      if (isBehind) write();
    }, PAUSE_MS);
  };
  subscribe(
    () => [
      isLoading(),
      shown().state.game,
      shown().state.source.verdict,
      shown().options.query?.()[1],
      Math.round(shown().state.position),
    ],
    write,
  );
  return write;
}
