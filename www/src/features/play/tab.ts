// The Play tab.

import { createScreen, type Screen, type TabContext } from "../../board/screen.ts";
import { createBoardView } from "../../board/view.ts";
import { div } from "../../ui/dom.ts";
import { createCasts } from "./casts.ts";
import { createExamples } from "./examples.ts";
import { createInput } from "./input.ts";
import { createTools, type ToolLoaders } from "./tools.ts";

export function createPlayTab(context: TabContext, tools: ToolLoaders): Screen {
  const view = createBoardView(context.play);
  return createScreen(
    () => view,
    div("card", createExamples(view, context.saved), createInput(view, context)),
    createTools(view, context, tools),
    createCasts(view),
  );
}
