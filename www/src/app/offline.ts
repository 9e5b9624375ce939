// Keeps the site for use without a network, and says when a new release has replaced it.

import type { SavedWork } from "../storage/saved-work.ts";
import { toast } from "../ui/notices.ts";
import { reloadButton } from "../ui/on-demand.ts";
import { currentWords } from "../ui/preferences.ts";

/** The first screen has the network to itself; the rest of the site follows after this. */
const DELAY_MS = 2000;

/** With site data blocked, even looking throws. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function keepForOffline(saved: SavedWork): void {
  const workers = serviceWorkers();
  if (!workers) return;
  let hadRelease = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // A reload would lose what the browser has refused to save.
    if (hadRelease && !saved.hasUnsaved) toast(currentWords().newRelease, reloadButton());
    hadRelease = true;
  });
  // Where workers are blocked, the page simply needs the network.
  setTimeout(() => workers.register("sw.js").catch(() => {}), hadRelease ? 0 : DELAY_MS);
}
