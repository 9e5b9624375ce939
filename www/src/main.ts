// Starts the engine, then builds the page.

import init, { internal_sample } from "../pkg/blizzard.js";
import { h } from "./dom.ts";
import { sharkIsReady } from "./drawing/scenery.ts";
import { followAddress, openLink } from "./shell/address.ts";
import { createEmbedBar, isEmbedded } from "./shell/embed.ts";
import { createHeader } from "./shell/header.ts";
import { listenToKeys } from "./shell/keys.ts";
import { toasts } from "./shell/notices.ts";
import { keepForOffline } from "./shell/offline.ts";
import { firstPreferences, followPreferences } from "./shell/preferences.ts";
import { createPanels } from "./shell/tabs.ts";
import { resumeWork } from "./shell/work.ts";
import { createStage } from "./stage/stage.ts";
import { startClock } from "./state/clock.ts";
import { Game } from "./state/game.ts";
import { startState, update, WHOLE_BOARD } from "./state/store.ts";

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
