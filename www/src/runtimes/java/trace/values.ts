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
}
