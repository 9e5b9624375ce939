// The tools under the input. Each is fetched when it is first opened.

import { div, h } from "../../ui/dom.ts";
import { say } from "../../ui/labels.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { state, type Tool, update, watch } from "../../ui/store.ts";

const TOOLS = {
  best: () => import("../best/tool.ts"),
  make: () => import("../edit/tool.ts"),
  show: () => import("../export/tool.ts"),
};

export function createTools(): HTMLElement {
  const tools = (Object.keys(TOOLS) as Tool[]).map((tool) => {
    const place = div("card");
    const open = onDemand(place, async () => (await TOOLS[tool]()).createTool());
    const toggle = h(
      "button",
      { id: `tool-${tool}`, type: "button", className: "grow" },
      say((words) => words.tools[tool]),
    );
    toggle.onclick = () => update({ tool: state.tool === tool ? undefined : tool });
    watch(
      (now) => [now.tool],
      () => {
        place.hidden = state.tool !== tool;
        toggle.ariaPressed = String(!place.hidden);
        if (!place.hidden) open();
      },
    );
    return { toggle, place };
  });
  return div(
    "stack",
    div("row", ...tools.map(({ toggle }) => toggle)),
    ...tools.map(({ place }) => place),
  );
}
