// Estimates the memory that a program holds. A browser gives no figure, and ends the whole tab
// when memory runs out.

import { MOST_BYTES } from "../../recorder.ts";
import { Access } from "./class-file.ts";
import { isReference } from "./descriptors.ts";
import type { JavaClass, Value } from "./model.ts";

/** In bytes, besides an array's items. A JVM's are the least that it needs. */
const ON_JVM = { object: 16, array: 16, reference: 4 };
const IN_BROWSER = { object: 64, array: 192, reference: 8 };
/** Above the puzzle's limit, so that a program with large arrays meets that limit first. */
const BROWSER_ROOM = 1.25 * MOST_BYTES;

/** The bytes that some objects take on a judge's JVM, and here. */
export class Footprint {
  onJvm = 0;
  inBrowser = 0;

  addObject(): void {
    this.onJvm += ON_JVM.object;
    this.inBrowser += IN_BROWSER.object;
  }

  /** Without `itemBytes`, the items are references. */
  addArrays(count: number, length: number, itemBytes?: number): void {
    this.onJvm += count * (ON_JVM.array + length * (itemBytes ?? ON_JVM.reference));
    this.inBrowser += count * (IN_BROWSER.array + length * (itemBytes ?? IN_BROWSER.reference));
  }

  get fitsJvm(): boolean {
    return this.onJvm <= MOST_BYTES;
  }

  /** Whether more of the same would fill a JVM before it fills the browser. */
  get fillsJvmFirst(): boolean {
    return this.onJvm / MOST_BYTES >= this.inBrowser / BROWSER_ROOM;
  }

  get fitsBrowser(): boolean {
    return this.inBrowser <= BROWSER_ROOM;
  }
}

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

/** Of the objects that can be reached from `roots`. The count stops once they do not fit. */
export function footprintOf(roots: Value[]): Footprint {
  const countedArrays = new Set<Value>();
  const pending = [] as Value[];
  const footprint = new Footprint();
  census++;
  const count = (value: Value) => {
    if (typeof value !== "object" || value === null) return;
    if (value.$census !== undefined) {
      if (value.$census === census) return;
      value.$census = census;
      footprint.addObject();
      pending.push(value);
    } else if (value.byteLength <= TINY_ARRAY_BYTES) footprint.addArrays(1, 0);
    else if (!countedArrays.has(value)) {
      countedArrays.add(value);
      footprint.addArrays(1, value.length, value.BYTES_PER_ELEMENT);
      if (Array.isArray(value)) pending.push(value);
    }
  };
  roots.forEach(count);
  while (pending.length > 0 && footprint.fitsJvm && footprint.fitsBrowser) {
    const object = pending.pop();
    if (Array.isArray(object)) object.forEach(count);
    else for (const key of referenceKeys(object.$class)) count(object[key]);
  }
  return footprint;
}
