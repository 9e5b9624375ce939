// Gives each run an instance of the program, in the state in which it starts.

import { STACK_BYTES } from "./memory.ts";

export interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
  fflush(file: number): void;
}

type Imports = Record<string, WebAssembly.ModuleImports>;

export interface Executable {
  /** What it was compiled from. */
  source: string;
  instantiate(imports: Imports): Promise<Exports>;
}

/** Past this size, writing the whole memory takes longer than making an instance. */
const MOST_REWRITTEN_BYTES = STACK_BYTES + 2 ** 22;

const exportsOf = async (module: WebAssembly.Module, imports: Imports) =>
  (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;

export const forFewRuns = (module: WebAssembly.Module, source: string): Executable => ({
  source,
  instantiate: (imports) => exportsOf(module, imports),
});

/**
 * Making an instance is most of a run on a small board. So the last one is used again, with its
 * memory and its stack pointer put back, which are all that a run can change.
 */
export function forManyRuns(module: WebAssembly.Module, source: string): Executable {
  let current: Imports;
  const forwarded: Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    forwarded[group] ??= {};
    forwarded[group][name] = (...values: unknown[]) =>
      Reflect.apply(current[group]?.[name] as CallableFunction, undefined, values);
  }
  let last: { exports: Exports; start: Uint8Array; stackPointer: number } | undefined;

  async function instantiate(imports: Imports): Promise<Exports> {
    current = imports;
    // A memory that has grown cannot shrink.
    if (last && last.exports.memory.buffer.byteLength === STACK_BYTES + last.start.length) {
      const { exports, start, stackPointer } = last;
      new Uint8Array(exports.memory.buffer).fill(0, 0, STACK_BYTES).set(start, STACK_BYTES);
      exports.__stack_pointer.value = stackPointer;
      return exports;
    }
    last = undefined;
    const exports = await exportsOf(module, forwarded);
    const { buffer } = exports.memory;
    if (buffer.byteLength <= MOST_REWRITTEN_BYTES) {
      const start = new Uint8Array(buffer.slice(STACK_BYTES));
      last = { exports, start, stackPointer: exports.__stack_pointer.value };
    }
    return exports;
  }
  return { source, instantiate };
}
