// The Play tab.

import { div } from "../../ui/dom.ts";
import { createCasts } from "./casts.ts";
import { createExamples } from "./examples.ts";
import { createInput } from "./input.ts";
import { createRemarks } from "./remarks.ts";
import { createTools } from "./tools.ts";

export function createPlayTab(): HTMLElement {
  return div(
    "play-tab",
    div("card", createExamples(), createInput(), createRemarks()),
    createTools(),
    createCasts(),
  );
}
