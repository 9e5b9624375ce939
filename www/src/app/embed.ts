// The compact view for an iframe in someone else's page.

import { createScore } from "../board/score.ts";
import { h } from "../ui/dom.ts";
import { iconButton, say } from "../ui/labels.ts";
import { state, watch } from "../ui/store.ts";
import { undo } from "../workspace/workspace.ts";
import { currentLink } from "./address.ts";

export const isEmbedded = new URLSearchParams(location.search).has("embed");

export function createEmbedBar(): HTMLElement {
  document.body.classList.add("embedded");
  const link = h(
    "a",
    { target: "_blank" },
    say((words) => words.show.openInFull),
  );
  watch(
    ({ game, position }) => [game, Math.round(position)],
    () => Object.assign(link, { href: currentLink() ?? location.pathname }),
  );
  const back = iconButton("undo", (words) => words.input.undo, undo);
  watch(
    ({ past }) => [past],
    () => Object.assign(back, { hidden: state.past.length === 0 }),
  );
  return h(
    "header",
    {},
    h("h1", { className: "unseen" }, "Marble Blizzard"),
    createScore(),
    back,
    link,
  );
}
