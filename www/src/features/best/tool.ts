// The best cast: an overlay of points, a hint, and a planner.

import { aimAt } from "../../board/camera.ts";
import { mayChange } from "../../board/changes.ts";
import type { ToolContext } from "../../board/screen.ts";
import { bringIntoView } from "../../board/view.ts";
import { div } from "../../ui/dom.ts";
import { bind, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { onChange } from "../../ui/store.ts";
import { completeCast } from "../../workspace/playback.ts";
import { createPlanner } from "./planner.ts";
import { toolWords } from "./words.ts";

export function createTool({ view, isOpen }: ToolContext): HTMLElement {
  const { workspace, display } = view;
  const toggleOverlay = () => {
    completeCast(workspace);
    display.update({ showsPoints: !display.state.showsPoints });
    bringIntoView(view);
  };
  onChange(
    () => [isOpen()],
    () => display.update({ showsPoints: false }),
  );

  const hint = () => {
    if (!mayChange(workspace)) return;
    const [best] = workspace.state.game.offers(completeCast(workspace));
    if (!best?.points) return toast(toolWords().nothingScores);
    aimAt(display, best.cast);
    view.board.element.focus();
  };
  const overlay = textButton(() => toolWords().overlay, toggleOverlay);
  return div(
    "stack",
    div(
      "row",
      bind(overlay, "ariaPressed", () => String(display.state.showsPoints)),
      textButton(() => toolWords().hint, hint),
    ),
    createPlanner(view),
  );
}
