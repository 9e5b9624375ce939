// The Share dialog.

import { currentLink } from "../app/address.ts";
import { button, h } from "../ui/dom.ts";
import { openDialog } from "../ui/notices.ts";
import { state } from "../ui/store.ts";
import { download, tryToCopy } from "../ui/transfer.ts";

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
