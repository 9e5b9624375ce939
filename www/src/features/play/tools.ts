// The tools under the input. Each is fetched when it is first opened.

import type { TabContext, ToolContext } from "../../board/screen.ts";
import type { BoardView } from "../../board/view.ts";
import { div, h, withId } from "../../ui/dom.ts";
import { bind, say, textButton } from "../../ui/labels.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { onChange, Store, subscribe } from "../../ui/store.ts";
import { createSizeChoice } from "./examples.ts";

const TOOLS = ["edit", "export", "best"] as const;
type Tool = (typeof TOOLS)[number];

export type ToolLoaders = Record<
  Tool,
  () => Promise<{ createTool(context: ToolContext): HTMLElement }>
>;

const OPEN_TOOL = { version: 1, defaults: { tool: "" } };
/** Their ids in the page. */
const IDS = { best: "tool-more", edit: "tool-make", export: "tool-show" };

export function createTools(view: BoardView, tab: TabContext, loaders: ToolLoaders): HTMLElement {
  const open = new Store(tab.saved.tab.read("tool", OPEN_TOOL) ?? OPEN_TOOL.defaults);
  onChange(
    () => [open.state],
    () => tab.saved.saveForReload("tool", OPEN_TOOL, open.state),
  );
  const tools = TOOLS.map((tool) => {
    const isChosen = () => open.state.tool === tool;
    const isOpen = () => isChosen() && tab.isOpen();
    const place = div("stack");
    const isUnderMore = tool === "best";
    const title = h(
      "h2",
      {},
      say((words) => words.tools.best),
    );
    const card = isUnderMore
      ? div("card", createSizeChoice(view), title, place)
      : div("card", place);
    const load = onDemand(place, async () =>
      (await loaders[tool]()).createTool({ view, saved: tab.saved, isOpen }),
    );
    subscribe(
      () => [isOpen()],
      () => isOpen() && load(),
    );
    const toggle = textButton(
      (words) => words.tools[isUnderMore ? "more" : tool],
      () => open.update({ tool: isChosen() ? "" : tool }),
      "grow",
    );
    return {
      toggle: bind(withId(IDS[tool], toggle), "ariaPressed", () => String(isChosen())),
      card: bind(card, "hidden", () => !isChosen()),
    };
  });
  return div(
    "stack",
    div("row", ...tools.map(({ toggle }) => toggle)),
    ...tools.map(({ card }) => card),
  );
}
