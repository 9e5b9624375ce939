// Our own code, folded away until the reader asks for it.

import "./listing.css";
import { button, div, fill, h, icon } from "../ui/dom.ts";
import { type Phrase, say } from "../ui/labels.ts";
import { currentWords } from "../ui/preferences.ts";
import { Store, subscribe } from "../ui/store.ts";
import { copy } from "../ui/transfer.ts";

/** `code` reads from stores. */
export function createListing(id: string, title: Phrase, code: () => string): HTMLDetailsElement {
  const place = div("listing");
  const fold = h("details", { id, className: "code-fold" }, h("summary", {}, say(title)), place);
  const shown = new Store({ isOpen: false });
  fold.ontoggle = () => shown.update({ isOpen: fold.open });
  subscribe(
    () => [shown.state.isOpen && code(), currentWords()],
    () => {
      if (!shown.state.isOpen) return fill(place);
      const parts = code()
        .trimEnd()
        .split(/^( *(?:#|\/\/) .*)/m);
      const text = parts.map((part, index) => (index % 2 ? h("i", {}, part) : part));
      const ariaLabel = title(currentWords());
      return fill(
        place,
        h("pre", { tabIndex: 0, role: "group", ariaLabel }, ...text),
        button("", () => copy(code()), icon("copy"), currentWords().copy),
      );
    },
  );
  return fold;
}
