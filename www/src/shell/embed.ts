// The compact view for an iframe in someone else's page.

import { h } from "../dom.ts";
import { createScore } from "../panel/score.ts";
import { undo } from "../state/editing.ts";
import { state, watch } from "../state/store.ts";
import { currentLink } from "./address.ts";
import { iconButton, say } from "./labels.ts";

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
