// Copies Java's values for a trace.

import { mostItems, OTHER, type RawValue, readItems, TRACE_LIMITS } from "../../trace-writer.ts";
import { Access } from "../vm/class-file.ts";
import { type Field, type JavaClass, textOf, type Value } from "../vm/model.ts";
import { Collections } from "./collections.ts";
import type { Reads } from "./reads.ts";

const BOX = /^java\/lang\/(Integer|Long|Short|Byte|Character|Double|Float)$/;
const LIBRARY_STRUCT = /^java\/(awt\/Point|util\/AbstractMap\$Simple\w*Entry)$/;

/** A boolean is a number here, so only its declared type gives it away. */
export const isTraceable = (descriptor: string) =>
  !/^\[*(Z|Ljava\/lang\/Boolean;)$/.test(descriptor);

const fieldsByClass = new WeakMap<JavaClass, Field[]>();

/** Of the program's objects, points and pairs, in the order of their declaration. */
function fieldsOf(type: JavaClass | undefined): Field[] {
  if (!type || !(type.isProgram || LIBRARY_STRUCT.test(type.name))) return [];
  let fields = fieldsByClass.get(type);
  if (!fields) {
    const own = type.fields.filter(
      ({ flags, descriptor }) =>
        !(flags & (Access.static | Access.synthetic)) && isTraceable(descriptor),
    );
    fields = [...fieldsOf(type.superclass), ...own];
    fieldsByClass.set(type, fields);
  }
  return fields;
}

export class ValueReader {
  readonly #collections: Collections;

  constructor(private readonly reads: Reads) {
    this.#collections = new Collections(reads);
  }

  /** What a variable adds to the trace: itself, or its fields as `name.field`. */
  partsOf(name: string, value: Value): [name: string, value: RawValue][] {
    const whole = this.#read(value, 0);
    const fields = whole === OTHER ? fieldsOf(value.$class) : [];
    const parts = fields.map((field): [string, RawValue] => [
      `${name}.${field.name}`,
      this.#read(this.reads.field(value, field.key), 0),
    ]);
    return [[name, whole], ...parts];
  }

  /** Boxes and strings never change, so reading them need not be remembered. */
<<<<<<< HEAD
  #integer(value: Value): number | undefined {
    if (typeof value === "number" || typeof value === "bigint") {
      const number = Number(value);
      if (!Number.isInteger(number)) return undefined;
      return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, number));
    }
    const name = value?.$class.name ?? "";
    if (BOX.test(name)) return this.#integer(value.value_2 ?? value.value_1);
    if (name !== "java/lang/String" || value.value_1.length !== 1) return undefined;
    const digit = value.value_1[0] - DIGIT_ZERO;
    return digit >= 0 && digit <= 9 ? digit : undefined;
  }

  #itemsOf(value: JavaObject, most: number): Value[] | undefined {
    return isTraceable(value.$class.name) ? this.#collections.itemsOf(value, most) : undefined;
  }

  /** Nothing if it has items, and none is an integer. */
  #list(items: Value[]): number[] | undefined {
    const integers = items.map((item) => this.#integer(item));
    const isOther = integers.every((it) => it === undefined) && items.some((it) => it !== null);
    return isOther ? undefined : integers.map((it) => it ?? 0);
  }

  #table(items: Value[]): number[][] | undefined {
    const rows: (number[] | undefined)[] = [];
    let width = 0;
    for (const item of items) {
      if (width > NARROW_ROW && rows.length >= SIDE) break;
      const row = this.#row(item);
      if (!row && item !== null) return undefined;
      rows.push(row);
      width = Math.max(width, row?.length ?? 0);
    }
    const kept = width > NARROW_ROW ? rows.slice(0, SIDE) : rows;
    return kept.map((row) => row ?? new Array(width).fill(0));
  }

  #row(value: Value): number[] | undefined {
    if (!value?.$class) return undefined;
    const items = this.#itemsOf(value, SIDE);
    if (items) return this.#list(items);
    const row = fieldsOf(value.$class).flatMap(({ key, descriptor }) => {
      const isInteger = INTEGER_TYPE.test(descriptor);
      if (!isInteger && !isReference(descriptor)) return [];
      // A field of a generic class counts when it holds an integer.
      return this.#integer(this.reads.field(value, key)) ?? (isInteger ? 0 : []);
    });
    return row.length > 0 ? row.slice(0, SIDE) : undefined;
  }

  #map(entries: Entry[]): TracedValue | undefined {
    const byKey: Value[] = [];
    for (const [key, value] of entries) {
      const index = this.#integer(key);
      if (index === undefined || index < 0) return this.#cellMap(entries);
      if (index >= MOST_ITEMS) continue;
      while (byKey.length < index) byKey.push(null);
      byKey[index] = value;
    }
    return this.#list(byKey) ?? this.#table(byKey);
  }

  /** A map from (row, column) to an integer. */
  #cellMap(entries: Entry[]): number[][] | undefined {
    const rows = [];
    for (const [key, value] of entries.slice(0, MOST_ITEMS)) {
      const cell = this.#row(key);
      const integer = this.#integer(value);
      if (cell?.length !== 2 || integer === undefined) return undefined;
      rows.push([...cell, integer]);
    }
    return rows;
  }
=======
  readonly #read = (value: Value, depth: number): RawValue => {
    if (!value?.$class) return value;
    const { name, element } = value.$class;
    if (BOX.test(name)) return value.value_2 ?? value.value_1;
    if (name === "java/lang/String") return textOf(value);
    if (depth === TRACE_LIMITS.depth || (element && !isTraceable(name))) return OTHER;
    const read = (items: Value[]) => readItems(items, depth, this.#read);
    const items = this.#collections.itemsOf(value, mostItems(depth));
    if (items) return read(items);
    const entries = this.#collections.entriesOf(value);
    if (entries)
      return { keys: read(entries.map(([key]) => key)), values: read(entries.map(([, it]) => it)) };
    const fields = depth > 0 ? fieldsOf(value.$class) : [];
    if (fields.length === 0) return OTHER;
    return { fields: read(fields.map(({ key }) => this.reads.field(value, key))) };
  };
>>>>>>> edits
}
