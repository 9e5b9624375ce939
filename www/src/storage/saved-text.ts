// One text that every tab of the browser saves to, such as the input. Nothing is overwritten
// before it is on the Recent list.

import type { RecentList } from "./recent.ts";
import type { Format, Records } from "./records.ts";

/** Where a text came from. Once the user types or paints in it, it is theirs. Casts alone make it
 * "generator", like any board that took only a few clicks. */
export type Origin = "user" | "sample" | "generator" | "link";

export type ChangeKind =
  /** Another text takes its place. */
  | "replace"
  /** The first change to a settled text, or one that drops part of it. */
  | "revise"
  /** More of the same stretch of typing or painting. */
  | "edit"
  /** The text stays, and a setting that goes with it changes. */
  | "adjust";

export class SavedText<Item extends { text: string; origin: Origin }> {
  constructor(
    private readonly records: Records,
    private readonly name: string,
    readonly format: Format<Item>,
    readonly recent: RecentList<Item>,
  ) {}

  load(): Item | undefined {
    return this.records.read(this.name, this.format);
  }

  /** Takes one change that was made in this tab. */
  change(before: Item, after: Item, kind: ChangeKind): void {
    if (kind === "adjust") {
      // A tab that still shows an older text must not put it back.
      if ((this.load() ?? after).text === after.text) this.#save(after);
      return;
    }
    if (kind !== "edit" && before.text !== after.text) this.keep(before, kind === "replace");
    this.#save(after, before);
  }

  /** For a text that a reload brought back from the tab's own storage: saving it may have failed. */
  ensureKept(item: Item): void {
    if (item.origin === "user" && this.load()?.text !== item.text && !this.recent.has(item.text))
      this.keep(item);
  }

  /** Puts a text on the Recent list. Samples are one click away without it. */
  keep(item: Item, isReplaced = true): void {
    if (item.origin !== "sample") this.recent.add(item, isReplaced && item.origin === "user");
  }

  #save(item: Item, before = item): void {
    // Looking at someone's link does not change what the next visit opens.
    if (item.origin === "link") return;
    const stored = this.records.readStored(this.name, this.format);
    if (stored && stored.text !== before.text && stored.text !== item.text) this.keep(stored);
    const retry = () => this.#save(item, before);
    if (stored && stored.text !== item.text && this.recent.isUnsaved(stored.text)) {
      // Storage is full. The old text moves to Recent in the room that it has, or else it stays.
      this.records.remove(this.name);
      this.recent.add(stored, true);
      if (this.recent.isUnsaved(stored.text)) {
        this.records.write(this.name, this.format, stored);
        this.records.postpone(this.name, this.format, item, retry);
        return;
      }
    }
    this.records.write(this.name, this.format, item, retry);
  }
}
