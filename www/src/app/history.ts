// A reload, Back and Forward bring back what was showing. The address cannot do that: it holds no
// comments, and it lags. So each entry of the browser's history names a record of this tab.

import type { Request } from "../board/screen.ts";
import { INPUT, PLAYHEAD } from "../storage/formats.ts";
import { uniqueName } from "../storage/records.ts";
import type { SavedWork } from "../storage/saved-work.ts";
import { subscribe } from "../ui/store.ts";
import { jumpTo } from "../workspace/playback.ts";
import { sample } from "../workspace/reading.ts";
import { fromSaved, savingTo, toSaved } from "../workspace/saving.ts";
import { Workspace } from "../workspace/workspace.ts";
import { followInAddress, learnRequest, takeFileSecret } from "./address.ts";
import { openAddress } from "./links.ts";
import { TABS, type Tab, type Tabs } from "./tabs.ts";

const ENTRY = { version: 1, defaults: { input: INPUT.defaults, isUntouched: false, time: 0 } };
/** Further back than this, an entry opens from its address. */
const MOST_ENTRIES = 30;

/** For a reload before Learn has loaded: any other reload goes by what Learn remembers. */
const REQUEST = { version: 1, defaults: { query: "", fragment: "", isRevisit: false } };

const CURRENT_ENTRY = { version: 1, defaults: { entry: "", tab: "play", key: "" } };

/** Kept with the entry itself, and so there even when storage is blocked. */
const entryState = (): { entry?: string; tab?: string } => history.state ?? {};
const entryTab = (): Tab => TABS.find((tab) => tab === entryState().tab) ?? "play";

function entryRecord({ tab }: SavedWork) {
  const { entry } = entryState();
  return entry ? tab.read(entry, ENTRY) : undefined;
}

const arrivedBy = () =>
  (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type;

/** The browser's own name for the entry, where it has one. */
const entryKey = () => window.navigation?.currentEntry?.key;

/** Chromium drops an entry's state if the address is written while the page begins to reload. */
function mendEntryState({ tab }: SavedWork): void {
  const current = tab.read("current-entry", CURRENT_ENTRY);
  // A link that is reloaded before the page has started has no state either, and is another entry.
  if (current && current.key === entryKey() && arrivedBy() === "reload")
    history.replaceState({ entry: current.entry, tab: current.tab }, "");
}

/** Enough to tell whether a saved playhead belongs to this input. */
const summaryOf = ({ state: { source, game } }: Workspace) =>
  `${source.text.length} ${game.end} ${game.finalScore}`;

/** Play's workspace, from what this entry showed, or else from the saved work and the address. */
export function resume(saved: SavedWork): { play: Workspace; tab: Tab; link?: Request } {
  mendEntryState(saved);
  takeFileSecret(saved);
  // Learn remembers one place for the tab, so an earlier entry goes by its address.
  const isReload = entryState().entry && arrivedBy() !== "back_forward";
  const link = isReload ? saved.tab.read("request", REQUEST) : learnRequest();
  const shown = entryRecord(saved);
  const latest = saved.input.load();
  const tab = link ? "learn" : entryTab();
  // A tab where nothing was done has nothing to bring back, and another tab may have.
  const input = shown?.isUntouched ? (latest ?? shown.input) : (shown?.input ?? latest);
  if (input) saved.input.recent.backUp(input);
  const play = new Workspace(
    input ? fromSaved(input) : { source: sample(0) },
    savingTo(saved.input),
  );
  const playhead = saved.shared.read("playhead", PLAYHEAD);
  if (!shown && playhead?.input === summaryOf(play))
    jumpTo(play, play.state.game.clamp(playhead.position));
  // In another tab of the page, the address is that tab's board.
  if (!shown && tab === "play") openAddress(play);
  return { play, tab, link };
}

export function followHistory(tabs: Tabs, saved: SavedWork): void {
  const { play } = tabs;
  let entry = "";
  const firstSample =
    saved.input.load() || play.state.source.origin !== "sample" ? undefined : play.state.source;
  const remember = () => {
    const isUntouched = play.state.source === firstSample;
    saved.saveForReload(entry, ENTRY, {
      input: toSaved(play.version),
      isUntouched,
      time: Date.now(),
    });
  };
  const mark = () => {
    const state = { entry, tab: tabs.state.open };
    history.replaceState(state, "");
    saved.saveForReload("current-entry", CURRENT_ENTRY, { ...state, key: entryKey() ?? "" });
  };
  const enter = () => {
    entry = entryState().entry ?? `entries/${uniqueName()}`;
    forgetOldEntries(saved);
  };

  enter();
  subscribe(() => [tabs.state.open], mark);
  // The browser can bring this page back alive, after another has been the current entry.
  addEventListener("pageshow", mark);
  subscribe(() => [play.state.source], remember);
  subscribe(
    () => [tabs.request.state.link],
    () => {
      const { link } = tabs.request.state;
      if (link) saved.saveForReload("request", REQUEST, { isRevisit: false, ...link });
      else saved.tab.remove("request");
    },
  );
  const updateAddress = followInAddress(
    () => tabs.shared,
    () => tabs.state.open === "learn" && !tabs.state.learn,
  );

  // A link that is opened in this tab arrives here too, as an entry without a state.
  addEventListener("popstate", () => {
    remember();
    const shown = entryRecord(saved)?.input;
    const isNew = !entryState().entry;
    const link = isNew ? learnRequest() : undefined;
    const tab = link ? "learn" : entryTab();
    if (link) tabs.request.update({ link });
    enter();
    // Going back is only looking: it does not change what the next visit opens.
    if (shown) play.reset(fromSaved(shown));
    const hasLink = !shown && tab === "play" && openAddress(play);
    if (hasLink || link || !isNew) tabs.update({ open: tab });
    mark();
    remember();
    updateAddress();
  });

  // The playhead moves too often to be saved each time.
  let savedPosition = play.state.position;
  const savePosition = () => {
    const { position } = play.state;
    if (position === savedPosition) return;
    savedPosition = position;
    remember();
    saved.shared.write("playhead", PLAYHEAD, { input: summaryOf(play), position });
  };
  subscribe(
    () => [play.state.source],
    () => {
      savedPosition = play.state.position;
    },
  );
  addEventListener("pagehide", savePosition);
  document.addEventListener("visibilitychange", savePosition);
}

function forgetOldEntries({ tab }: SavedWork): void {
  const names = tab.namesIn("entries");
  if (names.length <= MOST_ENTRIES) return;
  const times = new Map(names.map((name) => [name, tab.read(name, ENTRY)?.time ?? 0]));
  names.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
  for (const name of names.slice(MOST_ENTRIES)) tab.remove(name);
}
