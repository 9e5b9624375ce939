// The boxes in which a verdict shows text.

import { button, type Child, div, h, icon } from "../../../ui/dom.ts";
import { currentWords } from "../../../ui/preferences.ts";
import { copy } from "../../../ui/transfer.ts";

/** Sets what stands between backticks as code. */
export function prose(text: string): Child[] {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/** A marked line's place among the suspects. */
export const rankBadge = (rank: number): HTMLElement =>
  h("span", { className: rank === 1 ? "rank first" : "rank" }, String(rank));

export function quoted(text: string, label: string): HTMLElement {
  return h(
    "pre",
    { className: "quoted", tabIndex: 0, role: "group", ariaLabel: label },
    text.trimEnd(),
  );
}

export function copyable(text: string, label: string): HTMLElement {
  return div(
    "copyable",
    quoted(text, label),
    button("", () => copy(text), icon("copy"), currentWords().copy),
  );
}
