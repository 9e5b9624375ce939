// What the sections of the Learn tab share.

import { show } from "../../workspace/workspace.ts";

export interface Section {
  element: HTMLElement;
  enter(): void;
  leave(): void;
}

/** Puts a section's own input on the board, with nothing to undo. */
export function showBorrowed(text: string, position: number): void {
  show(
    { source: { text, rules: "boj", caseIndex: 0, isBorrowed: true }, position },
    { past: [], future: [] },
  );
}
