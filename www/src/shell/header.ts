// The bar at the top of the page.

import { button, div, h } from "../dom.ts";
import shark from "../drawing/shark.svg";
import { iconButton, say } from "./labels.ts";
import { switchLanguage, switchTheme } from "./preferences.ts";
import { share } from "./share.ts";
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
        button(
          "quiet",
          switchLanguage,
          say((words) => words.otherLanguage),
        ),
        { id: "language" },
      ),
      Object.assign(
        button(
          "primary",
          share,
          say((words) => words.share.title),
        ),
        { id: "share" },
      ),
    ),
  );
}
