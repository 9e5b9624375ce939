// The Share dialog.

import { button, type Child, h } from "../ui/dom.ts";
import { openDialog } from "../ui/notices.ts";
import { currentWords } from "../ui/preferences.ts";
import { download, tryToCopy } from "../ui/transfer.ts";
import { fragmentOf, verdictOn } from "../workspace/link.ts";
import { jumpTo } from "../workspace/playback.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** A link or a copied grid cannot hold a phase in motion, so the board stops on the nearest phase. */
export const settle = (workspace: Workspace): void =>
  jumpTo(workspace, Math.round(workspace.state.position));

/** The address of what a workspace shows, unless it would be too long. */
export function addressOf({ state, options }: Workspace): string | undefined {
  const fragment = fragmentOf(state);
  return fragment && addressWith(fragment, options.query?.());
}

export const addressWith = (fragment: string, query?: string[]): string =>
  `${location.origin}${location.pathname}${query ? `?${query.join("=")}` : ""}#${fragment}`;

export const isOnThisComputer = (): boolean =>
  /^(localhost|.*\.localhost|127\..*|\[::1\])$/.test(location.hostname);

export async function share(workspace: Workspace): Promise<void> {
  settle(workspace);
  const words = currentWords();
  const link = addressOf(workspace);
  const { game, problem } = workspace.state;
  const { title, text } = words.board.old;
  const oldMark = problem && h("p", { className: "note warning" }, `${title}. ${text}`);
  if (!link) {
    const save = button("primary", () => download("blizzard.in", game.text), words.share.download);
    openDialog(words.share.title, oldMark, h("p", {}, words.share.tooLong), save);
    return;
  }
  const verdict = verdictOn(workspace.state) && h("p", {}, words.share.withVerdict);
  await shareLink(link, oldMark || verdict);
}

export async function shareLink(link: string, note?: Child): Promise<void> {
  const words = currentWords();
  const field = h("input", {
    id: "link",
    value: link,
    readOnly: true,
    ariaLabel: words.share.link,
  });
  const status = h("p", { role: "status" }, "\u00a0");
  openDialog(
    words.share.title,
    note,
    field,
    status,
    isOnThisComputer() && h("p", { className: "note warning" }, words.share.onlyHere),
  );
  const copied = link.includes("?learn=") ? words.share.copiedStep : words.share.copied;
  field.focus();
  field.select();
  status.textContent = (await tryToCopy(link)) ? copied : words.copyRefused;
}
