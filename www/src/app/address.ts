// Keeps the address bar a link to what is shown.

import { watch } from "../ui/store.ts";
import { fragmentOf } from "../workspace/link.ts";
import { isPlaying } from "../workspace/playback.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Browsers refuse more than about three changes a second. */
const PAUSE_MS = 350;

export function followInAddress(shown: () => Workspace): () => void {
  let [isPausing, isBehind] = [false, false];
  const write = () => {
    isBehind = isPausing;
    if (isPausing) return;
    const [{ game }, fragment] = [shown().state, fragmentOf(shown().state)];
    const address = `${location.pathname}${location.search}${fragment ? `#${fragment}` : ""}`;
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
  watch(
    () => [shown().state.game, shown().state.source.verdict, Math.ceil(shown().state.position)],
    write,
  );
  return write;
}
