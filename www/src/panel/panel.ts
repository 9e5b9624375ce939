// The column beside the board.

import { div } from "../dom.ts";
import { createCasts } from "./casts.ts";
import { createExamples } from "./examples.ts";
import { createInput } from "./input.ts";
import { createRemarks } from "./remarks.ts";
import { createScore } from "./score.ts";

export function createPanel(): HTMLElement {
  return div(
    "panel",
    createScore(),
    div("card input-card", createExamples(), createInput(), createRemarks()),
    createCasts(),
  );
}
