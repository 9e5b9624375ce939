// Texts that were replaced. Each is a record of its own, so two tabs never overwrite each other's.

import { Store } from "../ui/store.ts";
import { type Format, type Records, uniqueName } from "./records.ts";

/**
 * How many are kept of each group. They are counted apart, so that no number of casts, links or
 * random boards pushes out what the user wrote, and large texts cannot fill the browser's storage.
 */
export const RECENT_SIZES = { own: 20, other: 20, large: 1 };
/** In characters. The puzzle's largest input has 5,300. */
export const LARGE_TEXT = 25_000;
/** A 1001×1001 board fits. */
export const LONGEST_RECENT_TEXT = 2_100_000;

type Group = keyof typeof RECENT_SIZES;

export interface RecentEntry<Item> {
  item: Item;
  time: number;
  /** False for a link, a generated board, or a version that the user went on editing. */
  isOwn: boolean;
}

export class RecentList<Item extends { text: string }> {
  /** Counts the texts that were too long to keep, so that the page can say so. */
  readonly refusals = new Store({ count: 0 });
  readonly #format: Format<RecentEntry<Item>>;

  constructor(
    private readonly records: Records,
    private readonly folder: string,
    { version, defaults }: Format<Item>,
  ) {
    this.#format = { version, defaults: { item: defaults, time: 0, isOwn: true } };
  }

  /** The newest first. */
  list(): (RecentEntry<Item> & { name: string })[] {
    const entries = this.records.namesIn(this.folder).flatMap((name) => {
      const entry = this.records.read(name, this.#format);
      return entry ? [{ ...entry, name }] : [];
    });
    return entries.sort((a, b) => b.time - a.time);
  }

  add(item: Item, isOwn: boolean): void {
    if (item.text.trim() === "") return;
    if (item.text.length > LONGEST_RECENT_TEXT) {
      this.refusals.update({ count: this.refusals.state.count + 1 });
      return;
    }
    const entries = this.list();
    const same = entries.find((entry) => entry.item.text === item.text);
    // Entries made within a millisecond, or after the clock was set back, must keep their order.
    const time = Math.max(Date.now(), (entries[0]?.time ?? 0) + 1);
    const added = { item, time, isOwn: isOwn || same?.isOwn === true };
    const group = groupOf(added);
    const isOwnLarge = (entry: RecentEntry<Item>) => entry.isOwn && groupOf(entry) === "large";
    // A large board that can be generated again does not take the place of the user's own.
    if (group === "large" && !added.isOwn && entries.some(isOwnLarge)) return;
    const name = same?.name ?? `${this.folder}/${uniqueName()}`;
    const write = () => {
      if (!this.records.write(name, this.#format, added, write)) return;
      const others = this.list().filter((entry) => entry.name !== name && groupOf(entry) === group);
      for (const oldest of others.slice(RECENT_SIZES[group] - 1)) this.records.remove(oldest.name);
    };
    write();
  }

  has(text: string): boolean {
    return this.list().some(({ item }) => item.text === text);
  }

  /** Whether one of the user's own texts is listed, and the browser had no room for it. */
  isUnsaved(text: string): boolean {
    if (!this.records.status.state.hasUnsaved) return false;
    return this.list().some(
      ({ item, isOwn, name }) => isOwn && item.text === text && this.records.isUnsaved(name),
    );
  }
}

function groupOf({ item, isOwn }: RecentEntry<{ text: string }>): Group {
  if (item.text.length > LARGE_TEXT) return "large";
  return isOwn ? "own" : "other";
}
