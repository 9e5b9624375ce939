// Estimates the memory that a program holds. A browser gives no figure, and ends the whole tab
// when memory runs out.

import { MOST_BYTES } from "../../recorder.ts";
import { Access } from "./class-file.ts";
import { isReference } from "./descriptors.ts";
import type { JavaClass, Value } from "./model.ts";

/** A real JVM needs less for each, but the browser must have room for them too. */
const OBJECT_BYTES = 64;
const ARRAY_BYTES = 192;
const REFERENCE_BYTES = 8;

export const arrayBytes = (length: number, elementBytes = REFERENCE_BYTES) =>
  ARRAY_BYTES + length * elementBytes;

/** Arrays this small count once for each reference: remembering them all would take seconds. */
const TINY_ARRAY_BYTES = 64;

const keysByClass = new WeakMap<JavaClass, string[]>();
let census = 0;

function referenceKeys(type: JavaClass): string[] {
  let keys = keysByClass.get(type);
  if (!keys) {
    keys = type.fields
      .filter(({ flags, descriptor }) => !(flags & Access.static) && isReference(descriptor))
      .map(({ key }) => key)
      .concat(type.superclass ? referenceKeys(type.superclass) : []);
    keysByClass.set(type, keys);
  }
  return keys;
}

/** Whether the objects that can be reached from `roots` take more than `MOST_BYTES`. */
export function holdsTooMuch(roots: Value[]): boolean {
  const countedArrays = new Set<Value>();
  const pending = [] as Value[];
  let bytes = 0;
  census++;
  const count = (value: Value) => {
    if (typeof value !== "object" || value === null) return;
    if (value.$census !== undefined) {
      if (value.$census === census) return;
      value.$census = census;
      bytes += OBJECT_BYTES;
      pending.push(value);
    } else if (value.byteLength <= TINY_ARRAY_BYTES) bytes += ARRAY_BYTES;
    else if (!countedArrays.has(value)) {
      countedArrays.add(value);
      bytes += arrayBytes(value.length, value.BYTES_PER_ELEMENT);
      if (Array.isArray(value)) pending.push(value);
    }
  };
  roots.forEach(count);
  while (pending.length > 0 && bytes <= MOST_BYTES) {
    const object = pending.pop();
    if (Array.isArray(object)) object.forEach(count);
    else for (const key of referenceKeys(object.$class)) count(object[key]);
  }
  return bytes > MOST_BYTES;
}
