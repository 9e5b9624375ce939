// The compact view for an iframe in someone else's page. The address, the saved work and the cache
// are not its to change.

import "./embed.css";
import { moveIdsTo } from "../board/parts.ts";
import { addressOf } from "../board/share.ts";
import { type BoardView, createBoardView } from "../board/view.ts";
import { h } from "../ui/dom.ts";
import { bind, iconButton, say } from "../ui/labels.ts";
import { subscribe } from "../ui/store.ts";
import { sample } from "../workspace/reading.ts";
import { Workspace } from "../workspace/workspace.ts";
import { openAddress } from "./links.ts";

export function showEmbedded(): BoardView {
  const workspace = new Workspace({ source: sample(0) });
  openAddress(workspace);
  workspace.update({ past: [] });
  const view = createBoardView(workspace);
  view.display.update({ showsNumbers: new URLSearchParams(location.search).has("numbers") });
  moveIdsTo(view.stage, view.score);

  const link = h(
    "a",
    { target: "_blank" },
    say((words) => words.export.openInFull),
  );
  subscribe(
    () => [workspace.state.game, Math.round(workspace.state.position)],
    () => Object.assign(link, { href: addressOf(workspace) ?? location.pathname }),
  );
  const undo = iconButton(
    "undo",
    (words) => words.input.undo,
    () => workspace.undo(),
  );
  const header = h(
    "header",
    {},
    h("h1", { className: "unseen" }, "Marble Blizzard"),
    view.score,
    bind(undo, "hidden", () => workspace.state.past.length === 0),
    link,
  );
  document.body.classList.add("embedded");
  document.body.prepend(header, h("main", {}, view.stage));
  return view;
}
