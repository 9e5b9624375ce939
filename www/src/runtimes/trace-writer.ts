// The trace that every runtime writes, for the judge's `locate` to read.
//
// It is a stream of integers:
//   n ≥ 1                                  line n is about to run
//   CALL, function                         a function of the program begins
//   RETURN                                 it ends, by a return or an exception
//   NUMBER, variable, value
//   LIST, variable, length, items…
//   TABLE, variable, rows, (length, items…) for each row
// A variable is written when its value has changed, before the next line, call or return. So each
// change belongs to the line that was announced last.

import type { TraceNames } from "../../pkg/internal_tools.js";
import format from "./trace-format.json" with { type: "json" };

export const EVENT = format.event;

/**
 * `items` are those of a list, or of a table whose rows have at most `narrowRow` items. `side` is the
 * rows and columns of any other table: an 11×11 board with a wall round it.
 */
export const TRACE_LIMITS = format.limits;

export interface Trace {
  names: TraceNames;
  events: Int32Array;
  /** It reached a limit, and the run was stopped there. */
  isCut: boolean;
}

/** Already cut to the limits, with 0 for an item that is no integer. */
export type TracedValue = number | number[] | number[][];

/** Thrown through the program when the trace reaches a limit. */
export class TraceLimit extends Error {}

export class TraceWriter {
  readonly #names: TraceNames = { functions: [""], variables: [] };
  readonly #ids = new Map<string, number>();
  /** Each variable's last event, while its function is running. */
  readonly #last: (number[] | undefined)[] = [];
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

  /** Writes nothing if the value is the same as before. */
  set(variableId: number, value: TracedValue): void {
    const event = encode(variableId, value);
    const last = this.#last[variableId];
    if (last?.length === event.length && event.every((item, at) => item === last[at])) return;
    this.#last[variableId] = event;
    this.#append(event);
  }

  finish(): Trace {
    return { names: this.#names, events: this.#events.slice(0, this.#length), isCut: this.#isCut };
  }

  #append(event: number[]): void {
    if (this.#length + event.length > this.#events.length) {
      const larger = new Int32Array(2 * this.#events.length);
      larger.set(this.#events);
      this.#events = larger;
    }
    for (const item of event) this.#events[this.#length++] = item;
  }
}

function encode(variableId: number, value: TracedValue): number[] {
  if (typeof value === "number") return [EVENT.number, variableId, value];
  const event = [Array.isArray(value[0]) ? EVENT.table : EVENT.list, variableId, value.length];
  for (const item of value) {
    if (typeof item === "number") event.push(item);
    else event.push(item.length, ...item);
  }
  return event;
}
