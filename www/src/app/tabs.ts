// The tabs, and the column beside the board that they switch.

import { createScore } from "../board/score.ts";
import { createPlayTab } from "../features/play/tab.ts";
import { div, h } from "../ui/dom.ts";
import { say } from "../ui/labels.ts";
import { onDemand } from "../ui/on-demand.ts";
import { state, type Tab, update, watch } from "../ui/store.ts";

const LATER_TABS = {
  check: () => import("../features/check/tab.ts"),
  learn: () => import("../features/learn/tab.ts"),
};
const TABS = ["play", ...Object.keys(LATER_TABS)] as Tab[];

export function createTabs(): HTMLElement {
  const tabs = TABS.map((tab) => {
    const choice = h(
      "button",
      { id: `tab-${tab}`, type: "button", role: "tab" },
      say((words) => words.tabs[tab]),
    );
    choice.setAttribute("aria-controls", `panel-${tab}`);
    choice.onclick = () => update({ tab });
    watch(
      (now) => [now.tab],
      () => Object.assign(choice, { ariaSelected: String(state.tab === tab) }),
    );
    return choice;
  });
  return h("div", { className: "tabs", role: "tablist" }, ...tabs);
}

export function createPanels(): HTMLElement {
  const panels = TABS.map((tab) => {
    const panel = h(
      "div",
      { id: `panel-${tab}`, role: "tabpanel" },
      tab === "play" && createPlayTab(),
    );
    panel.setAttribute("aria-labelledby", `tab-${tab}`);
    const open =
      tab === "play"
        ? undefined
        : onDemand(panel, async () => (await LATER_TABS[tab]()).createTab());
    watch(
      (now) => [now.tab],
      () => {
        panel.hidden = state.tab !== tab;
        document.body.dataset.tab = state.tab;
        if (!panel.hidden) open?.();
      },
    );
    return panel;
  });
  const column = div("panel", createScore(), ...panels);
  watch(
    (now) => [now.tab],
    () => column.scrollTo(0, 0),
  );
  return column;
}
