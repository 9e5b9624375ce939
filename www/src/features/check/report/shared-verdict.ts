// The verdict that came in a link, for the top of Play. It loads only when there is one.

import type { Block } from "../../../../pkg/internal_tools.js";
import { withJudge } from "../../../engine/judge.ts";
import { type Child, div, fill, h } from "../../../ui/dom.ts";
import { describeFailure } from "../../../ui/errors.ts";
import { currentWords } from "../../../ui/preferences.ts";
import { onChange, Store, subscribe } from "../../../ui/store.ts";
import { verdictOn } from "../../../workspace/link.ts";
import type { Workspace } from "../../../workspace/workspace.ts";
import { tabWords, translate } from "../words.ts";
import { drawBlocks } from "./blocks.ts";

export async function createCard(workspace: Workspace): Promise<HTMLElement> {
  const card = div("stack");
  const read = new Store<{ fragment?: string; blocks?: Block[]; error?: unknown }>({});
  const current = () => verdictOn(workspace.state);
  const follow = async () => {
    const fragment = current();
    if (!fragment || fragment === read.state.fragment) return;
    const blocks = await withJudge(async (judge) => judge.sharedVerdict(fragment));
    if (fragment === current()) read.update({ fragment, blocks, error: undefined });
  };
  await follow();
  const followOrExplain = () => follow().catch((error) => read.update({ error }));
  onChange(() => [workspace.state.source], followOrExplain);
  // Another link may have been opened meanwhile.
  followOrExplain();
  subscribe(
    () => [read.state, workspace.state.source, currentWords()],
    () => {
      const { fragment, blocks = [], error } = read.state;
      const waiting = error ? describeFailure(error) : currentWords().loading;
      if (fragment === current()) fill(card, ...draw(blocks));
      else fill(card, h("p", { className: "caption" }, waiting));
    },
  );
  return card;
}

function draw([title, ...blocks]: Block[]): Child[] {
  if (title?.kind !== "heading")
    return [h("p", { className: "note warning" }, tabWords().check.unreadableVerdict)];
  return [h("h2", { className: "note bad" }, translate(title.text)), ...drawBlocks(blocks)];
}
