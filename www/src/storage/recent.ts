// Every input, or every solution, that this browser has seen. IndexedDB may not finish a write
// before the page closes, so each write waits in localStorage until it has, and any tab completes
// the writes that it finds there.

import { Store } from "../ui/store.ts";
import type { Database } from "./database.ts";
import type { SavedItem } from "./formats.ts";
import { type Format, type Records, uniqueName } from "./records.ts";
import { isListed, merged, type Revision, revisionOf, type Write } from "./revision.ts";

interface Waiting<Item> extends Write<Item> {
  /** Removes its copy from localStorage. It is absent if there was no room for a copy. */
  removeCopy?: () => void;
}

/** The database's code is not part of the first load. */
export type DatabaseImport = () => Promise<{ Database: typeof Database }>;

let hasAskedToPersist = false;

/** Otherwise a browser may delete the site's data, as Safari does after a week without a visit. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

export class Recent<Item extends SavedItem> {
  /** Why the database refused a write that is still waiting. */
  readonly status = new Store<{ refusal?: Error }>({});
  #database?: Promise<Database<Item>>;
  readonly #folder: string;
  readonly #format: Format<Write<Item>>;
  /** By the names of their copies. */
  readonly #waiting = new Map<string, Waiting<Item>>();
  #flushed = Promise.resolve();
  #isFlushQueued = false;
  #lastTime = 0;

  constructor(
    private readonly records: Records,
    readonly name: "inputs" | "solutions",
    { defaults }: Format<Item>,
    private readonly importDatabase: DatabaseImport,
  ) {
    this.#folder = `waiting-${name}`;
    this.#format = {
      version: 1,
      defaults: { revision: revisionOf(defaults, 0), item: defaults, isBackup: false },
    };
  }

  add(item: Item, details: Partial<Revision> = {}): void {
    if (!isListed(item) && !details.draft) return;
    const revision = { ...revisionOf(item, this.#now()), ...details };
    this.#write(uniqueName(), { revision, item, isBackup: false });
  }

  /** For a text that is most likely listed already, and must not be lost if it is not. */
  backUp(item: Item): void {
    if (!isListed(item)) return;
    const revision = revisionOf(item, this.#now());
    this.#write(revision.key, { revision, item, isBackup: true });
  }

  /** Takes over a record of an earlier release, which stays until the database has its text. */
  adopt(recordName: string, item: Item, time = this.#now()): void {
    const write = { revision: revisionOf(item, time), item, isBackup: true };
    this.#wait(recordName, { ...write, removeCopy: this.records.removerOf(recordName) });
  }

  /** Completes the writes that other tabs, or earlier visits, have left waiting. */
  takeOverWaiting(): void {
    for (const name of this.records.namesIn(this.#folder)) {
      const write = !this.#waiting.has(name) && this.records.readStored(name, this.#format);
      if (write) this.#wait(name, { ...write, removeCopy: this.records.removerOf(name) });
    }
  }

  /** Whether closing the page now would lose this text, or without an argument, any text. */
  isOnlyInMemory(text?: string): boolean {
    return [...this.#waiting.values()].some(
      ({ item, removeCopy }) => !removeCopy && (text ?? item.text) === item.text,
    );
  }

  /** The last used first, with those that the database has refused. */
  async list(): Promise<Revision[]> {
    this.takeOverWaiting();
    await this.#flushed;
    const stored = await this.#read((database) => database.revisions());
    const byKey = new Map(stored.map((revision) => [revision.key, revision]));
    for (const write of this.#waiting.values()) {
      const { key, parent } = write.revision;
      if (isListed(write.item)) byKey.set(key, merged(write, byKey.get(key), byKey.get(parent)));
    }
    return [...byKey.values()].sort((a, b) => b.usedAt - a.usedAt);
  }

  /** By their keys. A text that has been deleted is left out. */
  async items(keys: string[]): Promise<Map<string, Item>> {
    const waiting = new Map([...this.#waiting.values()].map((it) => [it.revision.key, it.item]));
    const stored = await this.#read((database) => database.items(keys));
    const found = new Map<string, Item>();
    for (const [index, key] of keys.entries()) {
      const item = stored[index] ?? waiting.get(key);
      if (item) found.set(key, item);
    }
    return found;
  }

  async remove(keys: string[]): Promise<void> {
    for (const [name, write] of this.#waiting)
      if (keys.includes(write.revision.key)) this.#release(name, write);
    await this.#flushed;
    await (await this.#open()).remove(keys);
    // There may be room now for what was refused.
    await this.flush();
  }

  /** Tries every waiting write. It never fails: `status` says how it went. */
  flush(): Promise<void> {
    if (!this.#isFlushQueued) this.#flushed = this.#flushed.then(() => this.#flushNow());
    this.#isFlushQueued = true;
    return this.#flushed;
  }

  async #flushNow(): Promise<void> {
    let refusal: Error | undefined;
    try {
      const database = this.#waiting.size > 0 && (await this.#open());
      this.#isFlushQueued = false;
      if (database) refusal = await this.#commit(database, this.#oldestFirst());
    } catch (error) {
      this.#isFlushQueued = false;
      // Without a network, a copy in localStorage does until the database's code can be fetched.
      if (this.isOnlyInMemory()) refusal = error as Error;
    }
    this.status.update({ refusal });
    if (!refusal) this.records.retry();
  }

  #oldestFirst(): [string, Waiting<Item>][] {
    return [...this.#waiting].sort(([, a], [, b]) => a.revision.usedAt - b.revision.usedAt);
  }

  /** Gives the database's reason, if it refuses any of the writes. */
  async #commit(
    database: Database<Item>,
    batch: [string, Waiting<Item>][],
  ): Promise<Error | undefined> {
    try {
      await database.write(batch.map(([, write]) => write));
      for (const [name, write] of batch) this.#release(name, write);
      return undefined;
    } catch (error) {
      if (batch.length <= 1) return error as Error;
    }
    // One text that is too large must not hold up the others.
    let refusal: Error | undefined;
    for (const one of batch)
      if (this.#waiting.has(one[0])) refusal = (await this.#commit(database, [one])) ?? refusal;
    return refusal;
  }

  #open(): Promise<Database<Item>> {
    this.#database ??= this.importDatabase().then(
      ({ Database }) => new Database<Item>(`marble-blizzard/${this.name}`),
      (error) => {
        this.#database = undefined;
        throw error;
      },
    );
    return this.#database;
  }

  #write(id: string, write: Write<Item>): void {
    const name = `${this.#folder}/${id}`;
    const hasCopy = this.records.writeStored(name, this.#format, write);
    const { draft } = write.revision;
    // A text that has also come in another way will stay, and needs its draft's place in an entry.
    const isSettled = ({ key }: Revision) =>
      [...this.#waiting.values()].some((it) => it.revision.key === key && !it.revision.draft);
    for (const [earlierName, earlier] of this.#waiting) {
      const isReplaced = draft && earlier.revision.draft === draft && !isSettled(earlier.revision);
      if (isReplaced && (hasCopy || !earlier.removeCopy)) this.#release(earlierName, earlier);
    }
    const removeCopy = () => this.records.removeStored(name);
    this.#wait(name, hasCopy ? { ...write, removeCopy } : write);
  }

  #wait(name: string, write: Waiting<Item>): void {
    if (write.item.origin === "user") askToPersist();
    this.#waiting.set(name, write);
    this.flush();
  }

  #release(name: string, write: Waiting<Item>): void {
    if (this.#waiting.get(name) !== write) return;
    this.#waiting.delete(name);
    write.removeCopy?.();
  }

  /** With the database blocked, what is waiting can still be read. */
  async #read<Value>(read: (database: Database<Item>) => Promise<Value[]>): Promise<Value[]> {
    return read(await this.#open()).catch((refusal) => {
      this.status.update({ refusal });
      return [];
    });
  }

  /** Writes that are made within one millisecond must keep their order. */
  #now(): number {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.#lastTime;
  }
}
