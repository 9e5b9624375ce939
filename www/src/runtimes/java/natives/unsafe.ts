// `Unsafe`, by which the library reads fields and array elements at numeric offsets.

import { findField } from "../vm/classes.ts";
import { PRIMITIVES, type Primitive } from "../vm/descriptors.ts";
import { type Code, Unsupported, type Value } from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import { type Natives, nothing, unsignedBytes } from "./table.ts";

/** A field's offset is its index here. An element's is in bytes, with one byte a reference. */
const fieldKeys: string[] = [];

function keyAt(object: Value, offset: bigint): string | number {
  if (!object) throw new Unsupported("memory outside the heap");
  if (object.$class.element) return Number(offset) / (object.BYTES_PER_ELEMENT ?? 1);
  return fieldKeys[Number(offset)] as string;
}

/** There is one of each for every type, all alike here. */
export function unsafeAccessor(name: string): Code | undefined {
  // The library reads a byte array as wider numbers too, which would need a view.
  const checked = (object: Value, offset: bigint) => {
    if (object instanceof Int8Array && !name.includes("Byte"))
      throw new Unsupported(`Unsafe.${name} on bytes`);
    return keyAt(object, offset);
  };
  if (name.startsWith("get")) return (object, offset) => object[checked(object, offset)];
  if (name.startsWith("put"))
    return (object, offset, value) => {
      object[checked(object, offset)] = value;
    };
  if (!name.startsWith("compareAndSet")) return undefined;
  return (object, offset, expected, value) => {
    const key = checked(object, offset);
    if (object[key] !== expected) return 0;
    object[key] = value;
    return 1;
  };
}

export const unsafeNatives = (vm: Vm): Natives => ({
  "jdk/internal/misc/Unsafe": {
    arrayBaseOffset0: () => 0,
    arrayIndexScale0: ({ $mirrored }) =>
      PRIMITIVES[$mirrored.element.primitive as Primitive]?.array.BYTES_PER_ELEMENT ?? 1,
    objectFieldOffset1: ({ $mirrored }, name) =>
      BigInt(fieldKeys.push(findField($mirrored, vm.text(name)).key) - 1),
    ensureClassInitialized: ({ $mirrored }) => vm.initialize($mirrored),
    copyMemory(from, start, to, at, length) {
      const bytes = unsignedBytes(from).subarray(Number(start), Number(start + length));
      unsignedBytes(to).set(bytes, Number(at));
    },
    storeFence: nothing,
    loadFence: nothing,
    fullFence: nothing,
  },
  // "No difference found, and all elements are left": the caller then compares them one by one.
  "jdk/internal/util/ArraysSupport": {
    vectorizedMismatch: (_a, _aAt, _b, _bAt, length) => ~length,
  },
});
