// The bar at the top of the page.

import shark from "../board/drawing/shark.svg";
import { share } from "../board/share.ts";
import { div, h } from "../ui/dom.ts";
import { iconButton, textButton } from "../ui/labels.ts";
import { switchLanguage, switchTheme } from "./preferences.ts";
import { createTabs } from "./tabs.ts";

export function createHeader(): HTMLElement {
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: shark, alt: "" }), "Marble Blizzard"),
    createTabs(),
    div(
      "row settings",
      iconButton("theme", (words) => words.theme, switchTheme),
      Object.assign(
        textButton((words) => words.otherLanguage, switchLanguage, "quiet"),
        { id: "language" },
      ),
      Object.assign(
        textButton((words) => words.share.title, share, "primary"),
        { id: "share" },
      ),
    ),
  );
}
