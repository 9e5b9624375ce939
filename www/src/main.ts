// Starts the engine, then builds the page.

import init, { internal_sample } from "../pkg/blizzard.js";
import { h } from "./dom.ts";
import { sharkIsReady } from "./drawing/scenery.ts";
import { followAddress, openAddress } from "./shell/address.ts";
import { createHeader } from "./shell/header.ts";
import { listenToKeys } from "./shell/keys.ts";
import { toasts } from "./shell/notices.ts";
import { firstPreferences, followPreferences } from "./shell/preferences.ts";
import { createPanels } from "./shell/tabs.ts";
import { createStage } from "./stage/stage.ts";
import { startClock } from "./state/clock.ts";
import { Game } from "./state/game.ts";
import { startState, update, WHOLE_BOARD } from "./state/store.ts";

async function start(): Promise<void> {
  const [preferences] = await Promise.all([firstPreferences(), init(), sharkIsReady]);
  const text = internal_sample(0);
  startState({
    ...preferences,
    source: { text, rules: "boj", caseIndex: 0 },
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
  openAddress();
  update({ past: [] });
  followPreferences();
  document.body.append(createHeader(), h("main", {}, createStage(), createPanels()), toasts);
  followAddress();
  listenToKeys();
  startClock();
}

start();
