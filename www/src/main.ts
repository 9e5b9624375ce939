// Starts the engine, then builds the page.

import init, { internal_sample } from "../pkg/blizzard.js";
import { followAddress, openLink } from "./app/address.ts";
import { createEmbedBar, isEmbedded } from "./app/embed.ts";
import { createHeader } from "./app/header.ts";
import { listenToKeys } from "./app/keys.ts";
import { keepForOffline } from "./app/offline.ts";
import { firstPreferences, followPreferences } from "./app/preferences.ts";
import { createPanels } from "./app/tabs.ts";
import { resumeWork } from "./app/work.ts";
import { sharkIsReady } from "./board/drawing/scenery.ts";
import { createStage } from "./board/view.ts";
import { Game } from "./engine/game.ts";
import { h } from "./ui/dom.ts";
import { toasts } from "./ui/notices.ts";
import { startState, update, WHOLE_BOARD } from "./ui/store.ts";
import { startClock } from "./workspace/clock.ts";

async function start(): Promise<void> {
  const [preferences] = await Promise.all([firstPreferences(), init(), sharkIsReady]);
  const text = internal_sample(0);
  startState({
    ...preferences,
    source: { text, rules: "boj", caseIndex: 0, isBorrowed: true },
    game: new Game(text, {}),
    past: [],
    future: [],
    position: 0,
    target: 0,
    speed: 1,
    flagged: [],
    camera: WHOLE_BOARD,
    showsNumbers: false,
    showsPoints: false,
    tab: "play",
  });
  followPreferences();
  if (!isEmbedded) resumeWork();
  else if (openLink(location.hash.slice(1))) update({ past: [] });
  const main = h("main", {}, createStage(), !isEmbedded && createPanels());
  document.body.prepend(isEmbedded ? createEmbedBar() : createHeader(), main, toasts);
  listenToKeys();
  startClock();
  // Inside another page, the address, the saved work and the cache are not ours to change.
  if (isEmbedded) return;
  followAddress();
  keepForOffline();
}

const apology = document.querySelector(".apology");
start().then(
  () => apology?.remove(),
  (error) => apology?.append(h("code", {}, String(error))),
);
