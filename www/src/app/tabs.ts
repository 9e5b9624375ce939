// The tabs. Play is there from the start; the others are fetched when they are first opened.

import { moveIdsTo } from "../board/parts.ts";
import type { Screen, TabContext } from "../board/screen.ts";
import type { BoardView } from "../board/view.ts";
import { createPlayTab } from "../features/play/tab.ts";
import type { SavedWork } from "../storage/saved-work.ts";
import { fill, h } from "../ui/dom.ts";
import { bind, say } from "../ui/labels.ts";
import { importOnceFetched, onDemand } from "../ui/on-demand.ts";
import { Store, subscribe } from "../ui/store.ts";
import { pause } from "../workspace/playback.ts";
import type { Workspace } from "../workspace/workspace.ts";

const LATER_TABS = {
  check: () => importOnceFetched("features/check/tab.ts", () => import("../features/check/tab.ts")),
  learn: () => importOnceFetched("features/learn/tab.ts", () => import("../features/learn/tab.ts")),
};
const TOOLS = {
  best: () => importOnceFetched("features/best/tool.ts", () => import("../features/best/tool.ts")),
  edit: () => importOnceFetched("features/edit/tool.ts", () => import("../features/edit/tool.ts")),
  export: () =>
    importOnceFetched("features/export/tool.ts", () => import("../features/export/tool.ts")),
};
const SHARED_VERDICT = () =>
  importOnceFetched(
    "features/check/report/shared-verdict.ts",
    () => import("../features/check/report/shared-verdict.ts"),
  );

export const TABS = ["play", "check", "learn"] as const;
export type Tab = (typeof TABS)[number];

export class Tabs extends Store<{ open: Tab } & Partial<Record<Tab, Screen>>> {
  readonly list = h("div", { className: "tabs", role: "tablist" });
  readonly panels = h("main");
  readonly request: TabContext["request"] = new Store({});

  constructor(
    readonly play: Workspace,
    private readonly saved: SavedWork,
    open: Tab,
  ) {
    super({ open });
    for (const tab of TABS) this.#add(tab);
    let last: BoardView | undefined;
    subscribe(
      () => [this.view],
      () => {
        // A board that is out of sight waits where it was left.
        if (last) pause(last.workspace);
        last?.display.stopPointing();
        last = this.view;
        const owner = last ?? this.state.play?.view();
        if (owner) moveIdsTo(owner.stage, owner.score);
      },
    );
  }

  get view(): BoardView | undefined {
    return this.state[this.state.open]?.view();
  }

  /** What Share and the address bar link to. */
  get shared(): Workspace {
    return this.state[this.state.open]?.shared?.() ?? this.view?.workspace ?? this.play;
  }

  #add(tab: Tab): void {
    const isOpen = () => this.state.open === tab;
    const choice = h(
      "button",
      { id: `tab-${tab}`, type: "button", role: "tab" },
      say((words) => words.tabs[tab]),
    );
    const panel = h("div", { id: `panel-${tab}`, role: "tabpanel" });
    choice.setAttribute("aria-controls", panel.id);
    panel.setAttribute("aria-labelledby", choice.id);
    choice.onclick = () => this.update({ open: tab });
    this.list.append(bind(choice, "ariaSelected", () => String(isOpen())));
    this.panels.append(bind(panel, "hidden", () => !isOpen()));

    const context: TabContext = {
      saved: this.saved,
      play: this.play,
      isOpen,
      request: this.request,
      goToPlay: (source) => {
        this.update({ open: "play" });
        if (source) this.play.open(source);
      },
      goToLearn: (link) => {
        this.update({ open: "learn" });
        this.request.update({ link });
      },
      goToStarter: (starter) => {
        this.update({ open: "check" });
        this.request.update({ starter });
      },
    };
    const register = (screen: Screen) => {
      this.update({ [tab]: screen });
      return screen.element;
    };
    if (tab === "play")
      return void fill(panel, register(createPlayTab(context, TOOLS, SHARED_VERDICT)));
    const load = onDemand(panel, async () =>
      register((await LATER_TABS[tab]()).createTab(context)),
    );
    subscribe(
      () => [isOpen()],
      () => isOpen() && load(),
    );
  }
}
