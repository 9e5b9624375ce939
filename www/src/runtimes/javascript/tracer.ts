// Keeps the variables of the calls under way, and writes those that change to a trace.

import {
  encode,
  OTHER,
  type RawValue,
  type Trace,
  TraceLimit,
  TraceWriter,
} from "../trace-writer.ts";
import type { Guard } from "./guard.ts";
import { fieldsOf, isObject, isSame, rawValue } from "./values.ts";

interface Variable {
  name: string;
  /** The lines of its scope. */
  first: number;
  last: number;
  read(): unknown;
  /** What it held at the last look. Nothing if it must be written anew. */
  seen?: { value: unknown; raw: RawValue };
}

/** One call of a function. */
interface Frame {
  function: number;
  /** The call that defined the function, whose variables it may have captured. */
  outer?: Frame;
  variables: Variable[];
  /** While it runs: by function, the call whose variables the trace follows. */
  followed?: Map<number, Frame>;
}

export class Tracer {
  readonly top: Frame = { function: 0, variables: [] };
  readonly #stack = [this.top];
  readonly #writer: TraceWriter;
  /** By function, the call whose variables were written last. */
  readonly #written: (Frame | undefined)[] = [];
  /** Whether the running line can change what is inside an object. */
  #mayChange = true;

  constructor(
    private readonly guard: Guard,
    mostLines: number,
  ) {
    this.#writer = new TraceWriter(mostLines);
    this.top.followed = new Map([[0, this.top]]);
  }

  line(frame: Frame, line: number, mayChange: boolean): void {
    this.guard.haltIfOver();
    if (!frame.followed) this.#resume(frame);
    this.#writeChanges();
    this.#leaveScopes(frame, line);
    this.#mayChange = mayChange;
    try {
      this.#writer.line(line);
    } catch (error) {
      if (error instanceof TraceLimit) this.guard.halt();
      throw error;
    }
  }

  declare(frame: Frame, name: string, first: number, last: number, read: () => unknown): void {
    const { variables } = frame;
    const at = variables.findIndex(
      (it) => it.name === name && it.first === first && it.last === last,
    );
    variables[at < 0 ? variables.length : at] = { name, first, last, read };
  }

  enter(name: string, outer: Frame): Frame {
    const frame = { function: this.#writer.functionId(name), outer, variables: [] };
    this.#resume(frame);
    return frame;
  }

  leave(frame: Frame, result?: unknown): unknown {
    if (!frame.followed) return result;
    this.#writeChanges();
    // A stack overflow may have kept inner calls from leaving.
    while (frame !== this.top && frame.followed) this.#return();
    return result;
  }

  finish(): Trace {
    this.#writeChanges();
    while (this.#stack.length > 1) this.#return();
    return this.#writer.finish();
  }

  #resume(frame: Frame): void {
    this.#writeChanges();
    const followed = new Map(this.#stack.at(-1)?.followed);
    for (let it: Frame | undefined = frame; it; it = it.outer) followed.set(it.function, it);
    this.#writer.call(frame.function);
    this.#stack.push(frame);
    frame.followed = followed;
  }

  #return(): void {
    this.#writer.return();
    const frame = this.#stack.pop() as Frame;
    frame.followed = this.#written[frame.function] = undefined;
    this.#mayChange = true;
  }

  #leaveScopes(frame: Frame, line: number): void {
    const isLeft = (it: Variable) => line < it.first || line > it.last;
    if (!frame.variables.some(isLeft)) return;
    const left = frame.variables.filter(isLeft).map((it) => it.name);
    frame.variables = frame.variables.filter((it) => !isLeft(it));
    // One that was hidden by another of its name shows again.
    for (const variable of frame.variables)
      if (left.includes(variable.name)) variable.seen = undefined;
  }

  #writeChanges(): void {
    for (const frame of this.#stack.at(-1)?.followed?.values() ?? []) {
      const isNew = this.#written[frame.function] !== frame;
      this.#written[frame.function] = frame;
      for (const variable of frame.variables) {
        if (isNew) variable.seen = undefined;
        this.#look(variable, frame.function);
      }
    }
  }

  #look(variable: Variable, owner: number): void {
    let value: unknown;
    try {
      value = variable.read();
    } catch {
      return; // It is `this`, before `super()`.
    }
    const { name, seen } = variable;
    if (seen && Object.is(seen.value, value)) {
      const hasParts = isObject(value) || typeof value === "function";
      if (!hasParts || !this.#mayChange || isSame(value, seen.raw)) return;
    }
    const raw = this.#write(name, owner, value);
    variable.seen = { value, raw };
    if (raw !== OTHER) return;
    for (const [field, inner] of fieldsOf(value)) this.#write(`${name}.${field}`, owner, inner);
  }

  #write(name: string, owner: number, value: unknown): RawValue {
    const raw = rawValue(value);
    // A variable that is not set yet has no value to report.
    if (raw !== undefined) this.#writer.set(this.#writer.variableId(name, owner), encode(raw));
    return raw;
  }
}
