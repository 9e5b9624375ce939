// Keeps the site for use without a network, and says when a new release has replaced it.

import { button } from "../ui/dom.ts";
import { toast } from "../ui/notices.ts";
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

export function keepForOffline(): void {
  const workers = serviceWorkers();
  if (!workers) return;
  let hadRelease = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    const { newRelease, reload } = currentWords();
    if (hadRelease)
      toast(
        newRelease,
        button("link", () => location.reload(), reload),
      );
    hadRelease = true;
  });
  // Where workers are blocked, the page simply needs the network.
  setTimeout(() => workers.register("sw.js").catch(() => {}), hadRelease ? 0 : DELAY_MS);
}
