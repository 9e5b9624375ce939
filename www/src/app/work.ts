// Work in progress survives a reload, exactly as it was typed.

import type { Source } from "../engine/game.ts";
import { recall, remember } from "../storage/storage.ts";
import { state, update, watch } from "../ui/store.ts";
import { show } from "../workspace/workspace.ts";
import { openLink } from "./address.ts";

const NOTHING = { text: "", rules: "boj", caseIndex: 0, position: 0, board: "" };

/** Opens the link in the address bar, or else what was saved, and from then on keeps saving. */
export function resumeWork(): void {
  const saved = recall("work", NOTHING);
  const source: Source = {
    text: saved.text,
    rules: saved.rules === "codetree" ? "codetree" : "boj",
    caseIndex: saved.caseIndex,
  };
  const hasLink = openLink(history.state?.ownFragment ?? location.hash.slice(1));
  const isVisiting = hasLink && state.game.link(0) !== saved.board;
  if (saved.text && !isVisiting) {
    show({ source, position: hasLink ? state.position : Math.max(0, saved.position) });
  }
  update({ past: saved.text && isVisiting ? [{ source, position: 0 }] : [] });

  const save = () => {
    const { source, position, game, parked } = state;
    if (parked || source.isBorrowed) return;
    const { text, rules, caseIndex } = source;
    // The address bar is a link to this board, so finding it there later means a reload.
    remember("work", {
      text,
      rules,
      caseIndex,
      position: Math.round(position),
      board: game.link(0) ?? "",
    });
  };
  watch(({ source, game }) => [source, game], save);
  document.addEventListener("visibilitychange", save);
}
