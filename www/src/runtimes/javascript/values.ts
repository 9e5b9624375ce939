// Copies a program's values for a trace, without running its getters or iterators.

import { mostItems, OTHER, type RawValue, readItems, TRACE_LIMITS } from "../trace-writer.ts";

const isSequence = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

/** None for a sequence, or a value that is no object or class. */
export function fieldsOf(value: unknown): [name: string, value: unknown][] {
  if (!(isObject(value) || typeof value === "function")) return [];
  if (isSequence(value) || value === globalThis) return [];
  return Object.keys(value)
    .slice(0, TRACE_LIMITS.items)
    .map((name) => [name, Object.getOwnPropertyDescriptor(value, name)?.value]);
}

/** A variable's own object is `OTHER`, since each of its fields is traced as a variable. */
export function rawValue(value: unknown, depth = 0): RawValue {
  if (typeof value === "function" || typeof value === "symbol") return OTHER;
  if (!isObject(value)) return value as RawValue;
  if (depth === TRACE_LIMITS.depth) return OTHER;
  const read = (items: ArrayLike<unknown>) => readItems(items, depth, rawValue);
  if (isSequence(value)) return read(value);
  const isMap = value instanceof Map;
  const entries = isMap ? [...Map.prototype.entries.call(value)] : fieldsOf(value);
  const column = (index: number) => read(entries.map((entry) => entry[index]));
  // No field's name starts with a digit.
  if (isMap || /^-?\d/.test(entries[0]?.[0])) return { keys: column(0), values: column(1) };
  return depth > 0 ? { fields: column(1) } : OTHER;
}

/** A quick test that spares most copies. It may say no for a value that has not changed. */
export function isSame(value: unknown, raw: RawValue, depth = 0): boolean {
  if (!Array.isArray(raw) || !isSequence(value)) return false;
  if (Math.min(value.length, mostItems(depth)) !== raw.length) return false;
  for (let at = 0; at < raw.length; at++)
    if (value[at] !== raw[at] && !isSame(value[at], raw[at], depth + 1)) return false;
  return true;
}
