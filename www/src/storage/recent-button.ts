// The button that opens a Recent list. The dialog is fetched on the first press.

import { button, icon } from "../ui/dom.ts";
import { say } from "../ui/labels.ts";
import { importOnceFetched, toastFailure } from "../ui/on-demand.ts";
import type { SavedItem } from "./formats.ts";
import type { RecentOptions } from "./recent-dialog.ts";

export function createRecentButton<Item extends SavedItem>(
  options: RecentOptions<Item>,
): HTMLButtonElement {
  let isOpening = false;
  const open = async () => {
    if (isOpening) return;
    isOpening = true;
    await importOnceFetched("storage/recent-dialog.ts", () => import("./recent-dialog.ts"))
      .then(({ openRecent }) => openRecent(options))
      .catch(toastFailure);
    isOpening = false;
  };
  const label = say((words) => words.recent);
  return button("chip", open, icon("recent"), label);
}
