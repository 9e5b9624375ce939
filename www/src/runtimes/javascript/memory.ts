// Estimates the memory that a program holds, in the sizes that Node gives to values. A browser has
// no such figure for a worker, and ends the whole tab when memory runs out.

import { MOST_BYTES } from "../recorder.ts";

/** With these sizes, the objects that fit in memory also fit in one Set. */
const OBJECT_BYTES = 64;
export const SLOT_BYTES = 8;
const STRING_BYTES = 16;
const TYPED_ARRAY_BYTES = 96;
/** A Map or Set also has a hash table. */
const ENTRY_BYTES = 24;
/** An array with more than this may be mostly holes, which then take no room. */
const LONGEST_SOLID = 2 ** 25;
const OBJECTS_A_LOOK = 4096;
const SHORTEST_SAMPLED = 4096;
/** A prime, so that it meets every place in a repeating pattern. */
const SAMPLE_STRIDE = 101;
/** A string or a BigInt of this many bytes is large. */
const LARGE_BYTES = 256;
const PAGE_BYTES = 4096;
export const HUGE_BYTES = MOST_BYTES / 8;

const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;

/** Gives values that an object holds out of sight. On a prototype, it serves each instance. */
type Reader = (object: object) => unknown[];

/** Its constructor gives back the object, which so gets a private field that the program cannot see. */
class Shown extends (function (this: object, holder: object) {
  return holder;
} as unknown as new (
  holder: object,
) => object) {
  #read?: Reader;

  static set(holder: object, read: Reader): void {
    (#read in holder ? holder : new Shown(holder)).#read = read;
  }

  static hiddenIn(object: object): unknown[] {
    const values = [];
    try {
      for (let it: object | null = object; it; it = getPrototypeOf(it))
        if (#read in it) values.push(...(it.#read?.(object) ?? []));
    } catch {
      // A variable whose declaration has not run yet cannot be read.
    }
    return values;
  }
}

/** For the rules of holders.ts. */
export function show(holder: unknown, read: Reader): unknown {
  if (isObject(holder)) Shown.set(holder, read);
  return holder;
}

/** They are never looked into, since that would run the program's traps. */
const proxies = new WeakMap<object, unknown[]>();

/** The program's `Proxy`, which lets a census find each target. */
export const SeenProxy = new Proxy(Proxy, {
  construct(_, parts: [object, ProxyHandler<object>]) {
    const proxy = new Proxy(...parts);
    proxies.set(proxy, parts);
    return proxy;
  },
});

/** The bytes of a string's letters or, to a power of two, of a BigInt's digits. */
function contentBytes(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "bigint") return 0;
  let bytes = SLOT_BYTES;
  while (BigInt.asIntN(16 * bytes, value) !== value) bytes *= 2;
  return bytes;
}

export const mayBeLarge = (value: unknown) => isObject(value) || contentBytes(value) >= LARGE_BYTES;

/** A judge counts only the pages that are touched. One that holds a zero may not have been. */
const mayBeUntouched = (buffer: ArrayBuffer) =>
  buffer.byteLength > HUGE_BYTES &&
  !new Uint8Array(buffer, Math.floor(buffer.byteLength / 2), PAGE_BYTES).some(Boolean);

const isObject = (value: unknown): value is object =>
  (typeof value === "object" && value !== null) || typeof value === "function";

/** A long array of numbers, to judge by some of its items. Reading them all would outlast the run. */
function seemsNumeric(array: unknown[]): boolean {
  if (array.length < SHORTEST_SAMPLED) return false;
  for (let at = 0; at < array.length; at += SAMPLE_STRIDE)
    if (typeof array[at] !== "number") return false;
  return true;
}

/** Counts what can be reached from values, each thing once. It stops past the limit, or at `deadline`. */
export class Census {
  bytes = 0;
  /** Of those, what is in large strings and BigInts. Nothing shows whether two of them share it. */
  perhapsShared = 0;
  /** Whether some of it may never have been touched. */
  hasUntouched = false;
  readonly #counted = new Set<object>();
  readonly #waiting: object[] = [];
  readonly #weakMaps: WeakMap<WeakKey, unknown>[] = [];

  constructor(private readonly deadline: number) {}

  /** Gives the bytes that were not counted before. */
  add(roots: unknown[]): number {
    const before = this.bytes;
    roots.forEach(this.#count);
    for (let visits = 1; this.bytes <= MOST_BYTES; visits++) {
      const object = this.#waiting.pop();
      if (!object || (visits % OBJECTS_A_LOOK === 0 && performance.now() > this.deadline)) break;
      this.#visit(object);
    }
    this.#waiting.length = 0;
    return this.bytes - before;
  }

  readonly #count = (value: unknown): void => {
    this.bytes += SLOT_BYTES;
    if (this.bytes > MOST_BYTES) return;
    if (typeof value === "string" || typeof value === "bigint") {
      const bytes = contentBytes(value);
      this.bytes += STRING_BYTES + bytes;
      if (bytes >= LARGE_BYTES) this.perhapsShared += bytes;
    } else if (isObject(value) && !this.#counted.has(value)) {
      this.#counted.add(value);
      this.#waiting.push(value);
      this.bytes += OBJECT_BYTES;
    }
  };

  readonly #countEntry = (value: unknown, key: unknown): void => {
    this.bytes += ENTRY_BYTES;
    this.#count(value);
    if (key !== value) this.#count(key);
  };

  #visit(object: object): void {
    // A WeakMap does not list its keys, but it keeps a value only while the key can be reached.
    for (const map of this.#weakMaps) if (map.has(object)) this.#count(map.get(object));
    if (proxies.has(object)) {
      this.#count(proxies.get(object));
      return;
    }
    if (Array.isArray(object)) {
      if (object.length > LONGEST_SOLID && !(0 in object)) return;
      if (seemsNumeric(object)) this.bytes += SLOT_BYTES * object.length;
      else
        for (let at = 0; at < object.length && this.bytes <= MOST_BYTES; at++)
          this.#count(object[at]);
      return;
    }
    if (ArrayBuffer.isView(object)) {
      // Asking a small one for its buffer would make the engine allocate that.
      if (object.byteLength <= OBJECT_BYTES) this.bytes += TYPED_ARRAY_BYTES + object.byteLength;
      else this.#count(object.buffer);
    } else if (object instanceof ArrayBuffer) {
      this.bytes += object.byteLength;
      this.hasUntouched ||= mayBeUntouched(object);
    } else if (object instanceof Map || object instanceof Set) object.forEach(this.#countEntry);
    else if (object instanceof WeakMap) {
      this.#weakMaps.push(object);
      for (const key of this.#counted) if (object.has(key)) this.#count(object.get(key));
    } else if (object !== globalThis && typeof object !== "function")
      // Through descriptors, so that no getter of the program's runs.
      for (const key of ownKeys(object)) this.#count(getOwnPropertyDescriptor(object, key)?.value);
    Shown.hiddenIn(object).forEach(this.#count);
  }
}
