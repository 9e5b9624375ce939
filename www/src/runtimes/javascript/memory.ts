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

const { getOwnPropertyDescriptor, ownKeys } = Reflect;

/** Whether what can be reached from `roots` takes more than the limit. It gives up at `deadline`. */
export function holdsTooMuch(roots: unknown[], deadline: number): boolean {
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
    } else if (object instanceof ArrayBuffer) bytes += object.byteLength;
    else if (object instanceof Map || object instanceof Set) object.forEach(countEntry);
    else if (object !== globalThis && typeof object !== "function")
      // Through descriptors, so that no getter of the program's runs.
      for (const key of ownKeys(object)) count(getOwnPropertyDescriptor(object, key)?.value);
    if (bytes > MOST_BYTES) return true;
    if (++visits % OBJECTS_A_LOOK === 0 && performance.now() > deadline) break;
  }
  return false;
}
