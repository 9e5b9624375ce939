// Copies a program's values for a trace, without running its getters or iterators.

<<<<<<< HEAD
import { TRACE_LIMITS, type TracedValue } from "../trace-writer.ts";

const { items: ITEMS, narrowRow: NARROW_ROW, side: SIDE } = TRACE_LIMITS;
const LEAST = -(2 ** 31);
const MOST = 2 ** 31 - 1;
=======
import { mostItems, OTHER, type RawValue, readItems, TRACE_LIMITS } from "../trace-writer.ts";
>>>>>>> edits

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

<<<<<<< HEAD
function rowOf(value: unknown): unknown[] | undefined {
  if (isSequence(value)) return itemsOf(value, SIDE);
  if (!isObject(value)) return undefined;
  return fieldsOf(value).flatMap(([, field]) => integer(field) ?? []);
}

/** A map's values by their keys, or rows of [row, column, value] for keys such as "2,3". */
function entriesOf(map: object): unknown[] | undefined {
  const entries: [unknown, unknown][] =
    map instanceof Map ? [...Map.prototype.entries.call(map)].slice(0, ITEMS) : fieldsOf(map);
  if (entries.length === 0) return map instanceof Map ? [] : undefined;
  const items: unknown[] = [];
  const keys = entries.map(([key]) =>
    isObject(key) || typeof key === "function" ? "" : String(key),
  );
  if (keys.every((key) => /^-?\d+$/.test(key))) {
    for (const [at, key] of keys.map(Number).entries())
      if (key >= 0 && key < ITEMS) items[key] = entries[at]?.[1];
    return itemsOf(items, ITEMS);
  }
  for (const [at, key] of keys.entries()) {
    const cell = /^(\d+)\D+(\d+)$/.exec(key);
    const value = integer(entries[at]?.[1]);
    if (!cell || value === undefined) return undefined;
    items.push([Number(cell[1]), Number(cell[2]), value]);
  }
  return items;
}

const hasIntegers = (items: unknown[]) =>
  items.some((it) => integer(it) !== undefined) ||
  items.every((it) => it === undefined || it === null);
const integers = (items: unknown[]) => items.map((it) => integer(it) ?? 0);

export function convert(value: unknown): TracedValue | undefined {
  if (!isObject(value)) return integer(value);
  const items = isSequence(value) ? itemsOf(value, ITEMS) : entriesOf(value);
  if (!items) return undefined;
  const found = items.map(rowOf);
  const first = found.find(Boolean);
  if (!first) return hasIntegers(items) ? integers(items) : undefined;
  const rows = found.map((row) => row ?? first.map(() => null));
  if (rows.some((row) => row.length > NARROW_ROW)) rows.splice(SIDE);
  const isBlank = rows.every((row) => row.length === 0);
  return isBlank || rows.some((row) => row.length > 0 && hasIntegers(row))
    ? rows.map(integers)
    : undefined;
}

/** A quick test that spares most conversions. It may say no for a value that has not changed. */
export function isSame(value: unknown, traced: TracedValue | undefined): boolean {
  if (!Array.isArray(traced)) return traced !== undefined && value === traced;
  if (!isSequence(value) || Math.min(value.length, ITEMS) !== traced.length) return false;
  for (let at = 0; at < traced.length; at++)
    if (value[at] !== traced[at] && !isSame(value[at], traced[at])) return false;
=======
/** A quick test that spares most copies. It may say no for a value that has not changed. */
export function isSame(value: unknown, raw: RawValue, depth = 0): boolean {
  if (!Array.isArray(raw) || !isSequence(value)) return false;
  if (Math.min(value.length, mostItems(depth)) !== raw.length) return false;
  for (let at = 0; at < raw.length; at++)
    if (value[at] !== raw[at] && !isSame(value[at], raw[at], depth + 1)) return false;
>>>>>>> edits
  return true;
}
