// What a traced program calls as it runs. `translate/trace-hooks.ts` writes those calls.

import { encode, type Trace, TraceWriter } from "../../trace-writer.ts";
import type { JavaClass, Value } from "../vm/model.ts";
import { globalsOf, TOP_LEVEL } from "./names.ts";
import { Reads } from "./reads.ts";
import type { SourceLine } from "./source-lines.ts";
import { ValueReader } from "./values.ts";

export interface Variable {
  name: string;
  functionName: string;
  /** In the innermost call of its function. Undefined before its first assignment. */
  value: Value;
  /** What its last value in the trace came from. None if it has to be written anew. */
  reads?: Reads;
}

export interface TracedFunction {
  name: string;
  variables: Map<string, Variable>;
  /** How many of its calls are running. */
  calls: number;
}

interface Frame {
  called: TracedFunction;
  /** The last that it announced. */
  line: number;
  /** In a recursive call, the values that the variables have in the call outside it. */
  outerValues?: Value[];
}

export class Tracer {
  /** A field or an array may have changed. Most lines change neither, and skip the search. */
  isHeapChanged = false;
  readonly #functions = new Map<string, TracedFunction>();
  readonly #globals: { variable: Variable; owner: JavaClass; key: string }[];
  readonly #frames: Frame[] = [];
  readonly #running: TracedFunction[] = [];
  readonly #assigned: Variable[] = [];
  #writer = new TraceWriter(0);

  constructor(
    readonly classes: JavaClass[],
    readonly sourceLines: Map<number, SourceLine>,
  ) {
    this.#globals = globalsOf(classes).map(({ name, field: { owner, key } }) => ({
      variable: newVariable(name, TOP_LEVEL),
      owner,
      key,
    }));
  }

  function(name: string): TracedFunction {
    const found = this.#functions.get(name) ?? { name, variables: new Map(), calls: 0 };
    this.#functions.set(name, found);
    return found;
  }

  variable(name: string, functionName: string): Variable {
    const { variables } = this.function(functionName);
    const found = variables.get(name) ?? newVariable(name, functionName);
    variables.set(name, found);
    return found;
  }

  start(mostLines: number): void {
    this.#writer = new TraceWriter(mostLines);
    for (const { variable } of this.#globals) this.#restore(variable, undefined);
  }

  finish(): Trace {
    this.leave(0);
    return this.#writer.finish();
  }

  /** Gives the depth to pass to `leave`. */
  enter(called: TracedFunction): number {
    this.isHeapChanged = true;
    this.#writeChanges();
    if (called.name !== TOP_LEVEL) this.#writer.call(this.#writer.functionId(called.name));
    const frame: Frame = { called, line: 0, outerValues: undefined };
    if (called.calls++ === 0) this.#running.push(called);
    else frame.outerValues = [...called.variables.values()].map(({ value }) => value);
    const depth = this.#frames.push(frame) - 1;
    for (const variable of called.variables.values()) this.#restore(variable, undefined);
    return depth;
  }

  /** It also ends deeper calls, whose own `leave` found no room on a full stack. */
  leave(depth: number): void {
    this.#writeChanges();
    while (this.#frames.length > depth) {
      const { called, outerValues } = this.#frames.at(-1) as Frame;
      if (called.name !== TOP_LEVEL) this.#writer.return();
      this.#frames.pop();
      if (--called.calls === 0) this.#running.pop();
      let index = 0;
      for (const variable of called.variables.values())
        this.#restore(variable, outerValues?.[index++]);
    }
    this.isHeapChanged = true; // The caller may be library code, which has no hooks.
  }

  /** Does nothing if the running call is on that line already. */
  line(line: number): void {
    const frame = this.#frames.at(-1) as Frame;
    if (frame.line === line) return;
    frame.line = line;
    this.#writeChanges();
    this.#writer.line(line);
  }

  /** For a loop that lies on one line, so that each turn announces it. */
  repeatLine(): void {
    (this.#frames.at(-1) as Frame).line = 0;
  }

  assign(variable: Variable, value: Value): void {
    if (variable.value === value) return;
    this.#restore(variable, value);
    this.#assigned.push(variable);
  }

  #restore(variable: Variable, value: Value): void {
    variable.value = value;
    variable.reads = undefined;
  }

  #writeChanges(): void {
    for (const variable of this.#assigned) this.#writeIfChanged(variable);
    this.#assigned.length = 0;
    if (!this.isHeapChanged) return;
    this.isHeapChanged = false;
    for (const { variable, owner, key } of this.#globals) {
      if (!owner.isInitialized) continue;
      if (variable.value !== owner.statics[key]) this.#restore(variable, owner.statics[key]);
      this.#writeIfChanged(variable);
    }
    for (const { variables } of this.#running)
      for (const variable of variables.values()) this.#writeIfChanged(variable);
  }

  #writeIfChanged(variable: Variable): void {
    if (variable.value === undefined || variable.reads?.haveChanged() === false) return;
    const writer = this.#writer;
    const reads = new Reads();
    const functionId = writer.functionId(variable.functionName);
    for (const [name, value] of new ValueReader(reads).partsOf(variable.name, variable.value))
      writer.set(writer.variableId(name, functionId), encode(value));
    variable.reads = reads;
  }
}

function newVariable(name: string, functionName: string): Variable {
  return { name, functionName, value: undefined, reads: undefined };
}
