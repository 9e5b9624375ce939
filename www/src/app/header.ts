// The bar at the top of the page, and the warning under it while work is not being saved.

import shark from "../board/drawing/shark.svg";
import { share } from "../board/share.ts";
import type { SavedWork } from "../storage/saved-work.ts";
import { button, div, h, withId } from "../ui/dom.ts";
import { bind, iconButton, say, textButton } from "../ui/labels.ts";
import { reloadButton } from "../ui/on-demand.ts";
import { switchLanguage, switchTheme } from "./preferences.ts";
import type { Tabs } from "./tabs.ts";

/** What the product does, on the first screen. */
function createPitch(tabs: Tabs): HTMLElement {
  const text = h(
    "span",
    {},
    say((words) => `${words.pitch.text} `),
    h(
      "b",
      {},
      say((words) => words.pitch.action),
    ),
  );
  const pitch = button("pitch quiet", () => tabs.update({ open: "check" }), text);
  return bind(pitch, "hidden", () => tabs.state.open !== "play");
}

export function createHeader(tabs: Tabs, saved: SavedWork): HTMLElement {
  const retry = textButton(
    (words) => words.tryAgain,
    () => saved.flush(),
    "link",
  );
  const unsaved = h(
    "p",
    { id: "unsaved", className: "note bad", role: "alert" },
    say((words) => `${saved.isOutdated ? words.outdated : words.cannotSave} `),
    bind(retry, "hidden", () => saved.isOutdated),
    bind(reloadButton(), "hidden", () => !saved.isOutdated),
  );
  const header = h(
    "header",
    {},
    h("h1", {}, h("img", { src: shark, alt: "" }), "Marble Blizzard"),
    tabs.list,
    createPitch(tabs),
    div(
      "row settings",
      iconButton(
        "theme",
        (words) => words.theme,
        () => switchTheme(saved),
      ),
      withId(
        "language",
        textButton(
          (words) => words.otherLanguage,
          () => switchLanguage(saved),
          "quiet",
        ),
      ),
      withId(
        "share",
        textButton(
          (words) => words.share.title,
          () => share(tabs.shared),
        ),
      ),
    ),
    bind(unsaved, "hidden", () => !saved.hasUnsaved),
  );
  // With that warning the header is sticky, and would cover whatever is scrolled to.
  new ResizeObserver(() => {
    document.documentElement.style.scrollPaddingTop = `${unsaved.hidden ? 0 : header.offsetHeight}px`;
  }).observe(header);
  return header;
}
