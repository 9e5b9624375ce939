// The Share dialog.

import { button, h } from "../dom.ts";
import { state } from "../state/store.ts";
import { currentLink } from "./address.ts";
import { openDialog } from "./notices.ts";
import { download, tryToCopy } from "./transfer.ts";

export const isOnThisComputer = (): boolean =>
  /^(localhost|.*\.localhost|127\..*|\[::1\])$/.test(location.hostname);

export async function share(): Promise<void> {
  const { words } = state;
  const link = currentLink();
  if (!link) {
    const save = button(
      "primary",
      () => download("blizzard.in", state.game.text),
      words.share.download,
    );
    openDialog(words.share.title, h("p", {}, words.share.tooLong), save);
    return;
  }
  const field = h("input", {
    id: "link",
    value: link,
    readOnly: true,
    ariaLabel: words.share.link,
  });
  const outcome = h("p", { role: "status" }, "\u00a0");
  openDialog(
    words.share.title,
    field,
    outcome,
    isOnThisComputer() && h("p", { className: "note warning" }, words.share.onlyHere),
  );
  field.focus();
  field.select();
  outcome.textContent = (await tryToCopy(link)) ? words.share.copied : words.copyRefused;
}
