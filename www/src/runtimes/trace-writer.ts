// The trace that every runtime writes, for the judge's `steps` to read.
//
// It is a stream of integers:
//   n ≥ 1                                  line n is about to run
//   CALL, function                         a function of the program begins
//   RETURN                                 it ends, by a return or an exception
//   SET, variable, value
// A variable is written when its value has changed, before the next line, call or return. So each
// change belongs to the line that was announced last.
//
// A value is reported as it is. The judge's `steps/raw_value.rs` decides what it means.
//   NOTHING                                None, null, or a hole in an array
//   NUMBER, n                              a whole number, clamped to 32 bits
//   TEXT, length, code points…
//   LIST or RECORD, count, values…         after a negative count, bare numbers
//   MAP, the LIST of keys, that of values
//   OTHER                                  anything else, such as a flag

import type { TraceNames } from "../../pkg/internal_tools.js";
import format from "./trace-format.json" with { type: "json" };

export const EVENT = format.event;
export const TAG = format.tag;

/**
 * A value has at most `depth` levels: `items` on the first, and `side` on the second or in a text.
 * That holds an 11×11 board with a wall round it. Once a row is longer than `narrowRow`, only `side`
 * rows are needed. A variable's text of digits may be the line of marbles, so it gets `items`.
 */
export const TRACE_LIMITS = format.limits;

export interface Trace {
  names: TraceNames;
  events: Int32Array;
  /** It reached a limit, and the run was stopped there. */
  isCut: boolean;
}

export const OTHER = Symbol("other");

export type RawValue =
  | (null | undefined | number | bigint | string | boolean | typeof OTHER)
  | RawValue[]
  | { fields: RawValue[] }
  | { keys: RawValue[]; values: RawValue[] };

type Words = number[] | Int32Array;

export const mostItems = (depth: number) => (depth === 0 ? TRACE_LIMITS.items : TRACE_LIMITS.side);

/** As many items of a container at `depth` as the limits allow. */
export function readItems<Item>(
  items: ArrayLike<Item>,
  depth: number,
  read: (item: Item, depth: number) => RawValue,
): RawValue[] {
  const values = [];
  let most = Math.min(items.length, mostItems(depth));
  for (let at = 0; at < most; at++) {
    const item = items[at] as Item;
    const value = typeof item === "number" ? item : read(item, depth + 1);
    values.push(value);
    if (Array.isArray(value) && value.length > TRACE_LIMITS.narrowRow)
      most = Math.min(most, TRACE_LIMITS.side);
  }
  return values;
}

/** Thrown through the program when the trace reaches a limit. */
export class TraceLimit extends Error {}

export class TraceWriter {
  readonly #names: TraceNames = { functions: [""], variables: [] };
  readonly #ids = new Map<string, number>();
  /** Where each variable's last value is in the events, while its function is running. */
  readonly #last: (number | undefined)[] = [];
  readonly #stack: number[] = [];
  #events = new Int32Array(1 << 16);
  #length = 0;
  #lines = 0;
  #isCut = false;

  constructor(private readonly mostLines: number) {}

  /** The top level is "", and its variables are the globals. */
  functionId(name: string): number {
    const { functions } = this.#names;
    return functions.includes(name) ? functions.indexOf(name) : functions.push(name) - 1;
  }

  /** `line` is for a global that has its first value before any line runs. */
  variableId(name: string, functionId: number, line?: number): number {
    const key = `${functionId} ${name}`;
    const id =
      this.#ids.get(key) ?? this.#names.variables.push({ name, function: functionId, line }) - 1;
    this.#ids.set(key, id);
    return id;
  }

  line(line: number): void {
    this.#isCut ||= ++this.#lines > this.mostLines || this.#length > TRACE_LIMITS.events;
    if (this.#isCut) throw new TraceLimit();
    this.#append([line]);
  }

  call(functionId: number): void {
    this.#stack.push(functionId);
    this.#append([EVENT.call, functionId]);
  }

  return(): void {
    const ended = this.#stack.pop();
    this.#append([EVENT.return]);
    for (const [id, variable] of this.#names.variables.entries())
      if (variable.function === ended) this.#last[id] = undefined;
  }

  /** Writes nothing if the value is the same as before. Until its first, it counts as `OTHER`. */
  set(variableId: number, words: Words): void {
    const last = this.#last[variableId];
    if (last === undefined ? words[0] === TAG.other : this.#holds(last, words)) return;
    this.#append([EVENT.set, variableId]);
    this.#last[variableId] = this.#length;
    this.#append(words);
  }

  finish(): Trace {
    return { names: this.#names, events: this.#events.slice(0, this.#length), isCut: this.#isCut };
  }

  /** No value's words are the start of another's, so the lengths need no comparing. */
  #holds(start: number, words: Words): boolean {
    for (let at = 0; at < words.length; at++)
      if (words[at] !== this.#events[start + at]) return false;
    return true;
  }

  #append(event: Words): void {
    if (this.#length + event.length > this.#events.length) {
      const larger = new Int32Array(2 * this.#events.length);
      larger.set(this.#events);
      this.#events = larger;
    }
    for (let at = 0; at < event.length; at++) this.#events[this.#length++] = event[at] as number;
  }
}

const isWord = (value: RawValue): value is number =>
  typeof value === "number" && (value | 0) === value;

/** Adds the value to `words`, and gives them. */
export function encode(value: RawValue, words: number[] = []): number[] {
  if (value === null || value === undefined) words.push(TAG.nothing);
  else if (typeof value === "bigint" || Number.isInteger(value))
    words.push(TAG.number, Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, Number(value))) | 0);
  else if (typeof value === "string") {
    const start = value.slice(0, TRACE_LIMITS.side);
    const isLine = words.length === 0 && /^\d+$/.test(start);
    const text = isLine ? value.slice(0, TRACE_LIMITS.items) : start;
    const codes = Array.from(text, (it) => it.codePointAt(0) ?? 0);
    words.push(TAG.text, codes.length, ...codes);
  } else if (typeof value !== "object") words.push(TAG.other);
  else if (Array.isArray(value)) encodeItems(TAG.list, value, words);
  else if ("fields" in value) encodeItems(TAG.record, value.fields, words);
  else {
    words.push(TAG.map);
    encodeItems(TAG.list, value.keys, words);
    encodeItems(TAG.list, value.values, words);
  }
  return words;
}

function encodeItems(tag: number, items: RawValue[], words: number[]): void {
  if (items.every(isWord)) {
    words.push(tag, -items.length | 0);
    for (const item of items) words.push(item);
  } else {
    words.push(tag, items.length);
    for (const item of items) encode(item, words);
  }
}
