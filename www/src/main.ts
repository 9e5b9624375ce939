// Starts the engine, then builds the page.

import init from "../pkg/blizzard.js";
import { createHeader } from "./app/header.ts";
import { followHistory, resume } from "./app/history.ts";
import { listenToKeys } from "./app/keys.ts";
import { keepForOffline } from "./app/offline.ts";
import { startPreferences } from "./app/preferences.ts";
import { Tabs } from "./app/tabs.ts";
import { sharkIsReady } from "./board/drawing/scenery.ts";
import { hasOldWork } from "./storage/formats.ts";
import { SavedWork } from "./storage/saved-work.ts";
import { h } from "./ui/dom.ts";
import { toasts } from "./ui/notices.ts";
import { importOnceFetched } from "./ui/on-demand.ts";
import { isEmbedded } from "./ui/preferences.ts";

async function openWork(saved: SavedWork): Promise<void> {
  // Without the network the old records stay, for the next visit.
  if (hasOldWork(saved.shared))
    await import("./storage/migration.ts").then(
      ({ migrate }) => migrate(saved),
      () => {},
    );
  // A text too long for localStorage is safe only once the database has it.
  addEventListener("beforeunload", (event) => saved.isSaving && event.preventDefault());
  return saved.catchUp();
}

async function start(): Promise<void> {
  const saved = new SavedWork(() =>
    importOnceFetched("storage/database.ts", () => import("./storage/database.ts")),
  );
  const embed = isEmbedded() && import("./app/embed.ts");
  await Promise.all([startPreferences(saved), init(), sharkIsReady, embed || openWork(saved)]);
  document.body.append(toasts);
  if (embed) {
    const view = (await embed).showEmbedded();
    return listenToKeys(() => view);
  }

  const { play, tab, link } = resume(saved);
  const tabs = new Tabs(play, saved, tab);
  tabs.request.update({ link });
  document.body.prepend(createHeader(tabs, saved), tabs.panels);
  listenToKeys(() => tabs.view);
  followHistory(tabs, saved);
  keepForOffline(saved);
}

const apology = document.querySelector(".apology");
start().then(
  () => apology?.remove(),
  (error) => apology?.append(h("code", {}, String(error))),
);
