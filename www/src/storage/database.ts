// A Recent list in IndexedDB. Texts are stored apart from their revisions, so that the list opens
// without reading them.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Origin, SavedItem } from "./formats.ts";
import { isListed, merged, type Revision, type Write } from "./revision.ts";

/** Generated boards, and casts on those or on samples. Nothing else is ever pruned. */
export const MOST_GENERATED = 50;

interface Schema extends DBSchema {
  revisions: { key: string; value: Revision; indexes: { draft: string; origin: Origin } };
  items: { key: string; value: SavedItem };
}

const STORES = ["revisions", "items"] as const;
type Change = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export class Database<Item extends SavedItem> {
  #connection?: Promise<IDBPDatabase<Schema>>;

  constructor(private readonly name: string) {}

  async revisions(): Promise<Revision[]> {
    return (await this.#open()).getAll("revisions");
  }

  async items(keys: string[]): Promise<(Item | undefined)[]> {
    const { store } = (await this.#open()).transaction("items");
    return Promise.all(keys.map((key) => store.get(key) as Promise<Item | undefined>));
  }

  /** Makes all of the writes, or none. */
  async write(writes: Write<Item>[]): Promise<void> {
    const attempt = () =>
      this.#change(async (change) => {
        for (const write of writes) await apply(change, write);
        await prune(change, MOST_GENERATED);
      });
    try {
      await attempt();
    } catch (error) {
      const isFull = (error as Error).name === "QuotaExceededError";
      if (!isFull || writes.every(({ item }) => item.origin === "generator")) throw error;
      // What can be made again must not take the room of the user's own work.
      await this.#change((change) => prune(change, 0));
      await attempt();
    }
  }

  remove(keys: string[]): Promise<void> {
    return this.#change((change) => Promise.all(keys.map((key) => remove(change, key))));
  }

  async #change(work: (change: Change) => Promise<unknown>): Promise<void> {
    // The copy in localStorage goes as soon as this is done, so it must be on the disk by then.
    const change = (await this.#open()).transaction(STORES, "readwrite", { durability: "strict" });
    const working = work(change).catch((error) => {
      // An error that was thrown, unlike a failed request, would leave half of the change made.
      if (!change.error) change.abort();
      throw error;
    });
    // When a transaction fails, its requests say only that they were aborted.
    await Promise.all([working, change.done]).catch((error) => {
      throw change.error ?? error;
    });
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => {
      this.#connection = undefined;
    };
    this.#connection ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        const revisions = database.createObjectStore("revisions", { keyPath: "key" });
        revisions.createIndex("draft", "draft");
        revisions.createIndex("origin", "origin");
        database.createObjectStore("items");
      },
      // A later release cannot upgrade the database while this tab holds it open.
      blocking(_current, _wanted, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.#connection.catch(forget);
    return this.#connection;
  }
}

async function apply(change: Change, write: Write<SavedItem>): Promise<void> {
  const { revision, item, isBackup } = write;
  const revisions = change.objectStore("revisions");
  const [same, parent, lastDraft] = await Promise.all([
    revisions.get(revision.key),
    revisions.get(revision.parent),
    revision.draft ? revisions.index("draft").get(revision.draft) : undefined,
  ]);
  // Another tab may have picked this write up just before its own tab made a later one.
  if (lastDraft && lastDraft.usedAt > revision.usedAt) return;
  if (lastDraft && lastDraft.key !== revision.key) await remove(change, lastDraft.key);
  if (!isListed(item)) return;
  await revisions.put(merged(write, same, parent));
  if (!(same && isBackup)) await change.objectStore("items").put(item, revision.key);
}

async function prune(change: Change, kept: number): Promise<void> {
  const generated = await change.objectStore("revisions").index("origin").getAll("generator");
  generated.sort((a, b) => b.usedAt - a.usedAt);
  await Promise.all(generated.slice(kept).map(({ key }) => remove(change, key)));
}

const remove = (change: Change, key: string) =>
  Promise.all(STORES.map((name) => change.objectStore(name).delete(key)));
