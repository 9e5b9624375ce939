// Puts each change to one text field or board on the Recent list. A stretch of typing or casting is
// a draft: it keeps replacing one revision, so that the list does not grow with every key.

import type { SavedItem } from "./formats.ts";
import type { Recent } from "./recent.ts";
import { uniqueName } from "./records.ts";
import { keyOf } from "./revision.ts";

export type ChangeKind =
  /** Another text takes its place. */
  | "replace"
  /** The first change to a settled text, or one that drops part of it. */
  | "revise"
  /** More of the same stretch of typing or painting. */
  | "edit"
  /** A cast is added, or undone. */
  | "cast"
  /** A cast takes the place of others. */
  | "recast"
  /** The text stays, and a setting that goes with it changes. */
  | "adjust";

interface Draft {
  id: string;
  /** The key of the text that the draft began from, or "". */
  parent: string;
  isCasting: boolean;
  text: string;
}

export class Drafts<Item extends SavedItem> {
  #last?: Draft;

  constructor(private readonly recent: Recent<Item>) {}

  change(before: Item, after: Item, kind: ChangeKind): void {
    const last = this.#last?.text === before.text ? this.#last : undefined;
    const goesOn = kind === "adjust" || kind === (last?.isCasting ? "cast" : "edit");
    const draft = last && goesOn ? last : startDraft(before, kind);
    this.#last = { ...draft, text: after.text };
    const { id, parent, isCasting } = draft;
    this.recent.add(after, {
      stretch: id,
      draft: id,
      isCast: isCasting,
      parent,
      entry: parent || id,
    });
  }
}

function startDraft({ text }: SavedItem, kind: ChangeKind): Draft {
  const hasParent = kind !== "replace" && kind !== "adjust" && /\S/.test(text);
  const isCasting = kind === "cast" || kind === "recast";
  return { id: uniqueName(), parent: hasParent ? keyOf(text) : "", isCasting, text };
}
