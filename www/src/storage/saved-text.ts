// The text that the next visit opens, such as the input. Every tab of the browser saves to it, and
// nothing is overwritten before it is on the Recent list.

import { type ChangeKind, Drafts } from "./drafts.ts";
import type { SavedItem } from "./formats.ts";
import type { Recent } from "./recent.ts";
import type { Format, Records } from "./records.ts";
import { keyOf } from "./revision.ts";

/** In characters. localStorage holds about five million in all. */
export const LONGEST_IN_RECORD = 500_000;

export class SavedText<Item extends SavedItem> {
  readonly #drafts: Drafts<Item>;
  /** In place of a longer text, the record holds `longText`, its key on the Recent list. */
  readonly #format: Format<Item & { longText: string }>;
  #long?: { key: string; item?: Item };
  /** The record's text when this tab last saw to it that it is on the Recent list. */
  #listedText?: string;

  constructor(
    private readonly records: Records,
    private readonly name: string,
    { version, defaults }: Format<Item>,
    readonly recent: Recent<Item>,
  ) {
    this.#drafts = new Drafts(recent);
    this.#format = { version, defaults: { ...defaults, longText: "" } };
  }

  /** Lets `load` give a text that is too long for the record. */
  async prepare(): Promise<void> {
    const key = this.records.read(this.name, this.#format)?.longText;
    if (!key) return;
    // The page must start even if the text cannot be had now. It is still on the list.
    const items = await this.recent.items([key]).catch(() => undefined);
    this.#long = { key, item: items?.get(key) };
  }

  load(): Item | undefined {
    const record = this.records.read(this.name, this.#format);
    if (!record) return undefined;
    const { longText, ...item } = record;
    if (!longText) return item as unknown as Item;
    return longText === this.#long?.key ? this.#long.item : undefined;
  }

  /** Takes one change that was made in this tab. */
  change(before: Item, after: Item, kind: ChangeKind): void {
    this.#drafts.change(before, after, kind);
    // A tab that still shows an older text must not put it back.
    if (kind === "adjust" && (this.load() ?? after).text !== after.text) return;
    // Looking at someone's link does not change what the next visit opens.
    if (after.origin !== "link") this.save(after);
  }

  save(item: Item): void {
    const stored = this.backUp();
    const longText = item.text.length > LONGEST_IN_RECORD ? keyOf(item.text) : "";
    if (longText) this.#long = { key: longText, item };
    const record = { ...(longText ? this.#format.defaults : item), longText };
    const retry = () => this.save(item);
    // With storage full, the record may be the only copy of its text.
    if (stored && stored.text !== item.text && this.recent.isOnlyInMemory(stored.text))
      this.records.postpone(this.name, this.#format, record, retry);
    else if (this.records.write(this.name, this.#format, record, retry))
      this.#listedText = record.text;
  }

  /** Gives the stored text, after listing it: a tab of an earlier release may have written it. */
  backUp(): Item | undefined {
    const stored = this.records.readStored(this.name, this.#format);
    if (!stored) return undefined;
    const { longText: _, ...fields } = stored;
    const item = fields as unknown as Item;
    if (item.text !== this.#listedText) this.recent.backUp(item);
    this.#listedText = item.text;
    return item;
  }

  /** Deletes texts from the Recent list, and from the record, which would bring them back. */
  delete(keys: string[]): Promise<void> {
    const stored = this.records.readStored(this.name, this.#format);
    if (stored && keys.includes(stored.longText || keyOf(stored.text)))
      this.records.removeStored(this.name);
    return this.recent.remove(keys);
  }
}
