// Remembers the fields and array items from which a value was worked out. While they all hold what
// they held, the value is the same, and checking that is far cheaper than working it out again.

import type { Value } from "../vm/model.ts";

export class Reads {
  readonly #fields: { object: Value; key: string; seen: Value }[] = [];
  readonly #ranges: { array: Value; from: number; seen: Value }[] = [];

  field(object: Value, key: string): Value {
    const seen = object[key];
    this.#fields.push({ object, key, seen });
    return seen;
  }

  items(array: Value, from: number, to: number): Value[] {
    const seen: Value[] = [];
    for (let at = from; at < to && at < array.length; at++) seen.push(array[at]);
    this.#ranges.push({ array, from, seen });
    return seen;
  }

  haveChanged(): boolean {
    for (const { object, key, seen } of this.#fields) if (object[key] !== seen) return true;
    for (const { array, from, seen } of this.#ranges)
      for (let at = 0; at < seen.length; at++) if (array[from + at] !== seen[at]) return true;
    return false;
  }
}
