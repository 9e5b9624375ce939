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
  if (typeof holder === "object" || typeof holder === "function") Shown.set(holder as object, read);
  return holder;
}

/** A judge counts only the pages that are touched. One that holds a zero may not have been. */
const mayBeUntouched = (buffer: ArrayBuffer) =>
  buffer.byteLength > HUGE_BYTES &&
  !new Uint8Array(buffer, Math.floor(buffer.byteLength / 2), PAGE_BYTES).some(Boolean);

/** What can be reached from `roots`, if that takes more than the limit. It gives up at `deadline`. */
export function findExcess(roots: unknown[], deadline: number): "used" | "reserved" | undefined {
  let isReserved = false;
  const counted = new Set<object>();
  let bytes = 0;
  const count = (value: unknown) => {
    bytes += SLOT_BYTES;
    if (bytes > MOST_BYTES || value === null) return;
    if (typeof value === "string") bytes += STRING_BYTES + value.length;
    else if ((typeof value === "object" || typeof value === "function") && !counted.has(value)) {
      counted.add(value);
      bytes += OBJECT_BYTES;
    }
  };
  const countEntry = (value: unknown, key: unknown) => {
    bytes += ENTRY_BYTES;
    count(value);
    if (key !== value) count(key);
  };

  roots.forEach(count);
  let visits = 0;
  // The loop also reaches what is added on the way.
  for (const object of counted) {
    if (Array.isArray(object)) {
      if (object.length > LONGEST_SOLID && !(0 in object)) continue;
      for (let at = 0; at < object.length && bytes <= MOST_BYTES; at++) count(object[at]);
    } else if (ArrayBuffer.isView(object)) {
      // Asking a small one for its buffer would make the engine allocate that.
      if (object.byteLength <= OBJECT_BYTES) bytes += TYPED_ARRAY_BYTES + object.byteLength;
      else count(object.buffer);
    } else if (object instanceof ArrayBuffer) {
      bytes += object.byteLength;
      isReserved ||= mayBeUntouched(object);
    } else if (object instanceof Map || object instanceof Set) object.forEach(countEntry);
    else if (object !== globalThis && typeof object !== "function")
      // Through descriptors, so that no getter of the program's runs.
      for (const key of ownKeys(object)) count(getOwnPropertyDescriptor(object, key)?.value);
    if (!Array.isArray(object)) Shown.hiddenIn(object).forEach(count);
    if (bytes > MOST_BYTES) return isReserved ? "reserved" : "used";
    if (++visits % OBJECTS_A_LOOK === 0 && performance.now() > deadline) break;
  }
  return undefined;
}
