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

/** Gives a function that picks a whole number below its argument. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
