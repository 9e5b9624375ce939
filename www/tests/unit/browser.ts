// A browser's storage, in Node.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { Database } from "../../src/storage/database.ts";
import { hasOldWork } from "../../src/storage/formats.ts";
import { migrate } from "../../src/storage/migration.ts";
import { SavedWork } from "../../src/storage/saved-work.ts";

/** A browser that has seen nothing but these records. Gives its `localStorage`. */
export function newBrowser(records = {}) {
  vi.restoreAllMocks();
  globalThis.indexedDB = new IDBFactory();
  const area = new MemoryStorage();
  for (const [name, json] of Object.entries(records)) area.setItem(`marble-blizzard/${name}`, json);
  return area;
}

/** A tab's saved work, as the page opens it. */
export async function openWork(
  shared,
  own = new MemoryStorage(),
  importDatabase = async () => ({ Database }),
) {
  const saved = new SavedWork(
    importDatabase,
    () => shared,
    () => own,
  );
  if (hasOldWork(saved.shared)) migrate(saved);
  await saved.catchUp();
  return saved;
}

/** The texts on a Recent list, the last used first. */
export async function textsOn({ recent }) {
  const items = await recent.items((await recent.list()).map(({ key }) => key));
  return [...items.values()].map(({ text }) => text);
}

/** The database refuses the texts that `isRefused` picks. Gives a function that ends this. */
export function fillDatabase(isRefused = (_text) => true) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...given) {
    if (this.name === "items" && isRefused(given[0].text))
      throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, given);
  });
  return () => spy.mockRestore();
}

/** The browser's `Storage`, with room for `quota` characters. */
export class MemoryStorage {
  items = new Map();
  quota = Infinity;

  get length() {
    return this.items.size;
  }

  key = (index) => [...this.items.keys()][index] ?? null;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);

  setItem(key, value) {
    const others = [...this.items].filter(([other]) => other !== key);
    const size = others.reduce((sum, [, text]) => sum + text.length, value.length);
    if (size > this.quota) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }
}
