// The Play tab.

import { createScreen, type Screen, type TabContext } from "../../board/screen.ts";
import { createBoardView } from "../../board/view.ts";
import { div, withId } from "../../ui/dom.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { subscribe } from "../../ui/store.ts";
import { verdictOn } from "../../workspace/link.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { createCasts } from "./casts.ts";
import { createExamples } from "./examples.ts";
import { createInput } from "./input.ts";
import { createScoreWarning } from "./remarks.ts";
import { createTools, type ToolLoaders } from "./tools.ts";

type VerdictLoader = () => Promise<{ createCard(workspace: Workspace): Promise<HTMLElement> }>;

/** For a board that came in a link with a verdict. */
function createVerdictPlace(play: Workspace, load: VerdictLoader): HTMLElement {
  const place = withId("shared-verdict", div("card"));
  const open = onDemand(place, async () => (await load()).createCard(play));
  subscribe(
    () => [play.state.source, play.state.game],
    () => {
      place.hidden = !verdictOn(play.state);
      if (!place.hidden) open();
    },
  );
  return place;
}

export function createPlayTab(
  context: TabContext,
  tools: ToolLoaders,
  loadVerdict: VerdictLoader,
): Screen {
  const showRemarks = () => input.scrollIntoView({ block: "end" });
  const view = createBoardView(context.play, createScoreWarning(context.play, showRemarks));
  const input = createInput(view, context);
  return createScreen(
    () => view,
    createVerdictPlace(context.play, loadVerdict),
    div("card", createExamples(view, context.saved), input),
    createTools(view, context, tools),
    createCasts(view),
  );
}
