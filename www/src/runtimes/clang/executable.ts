// Gives each run an instance of the program, in the state in which it starts.

import { STACK_BYTES } from "./memory.ts";

export interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
  fflush(file: number): void;
}

type Imports = Record<string, WebAssembly.ModuleImports>;

/** Past this size, writing the whole memory takes longer than making an instance. */
const MOST_REWRITTEN_BYTES = STACK_BYTES + 2 ** 22;

/**
 * Making an instance is most of a run on a small board. So the last one is used again, with its
 * memory and its stack pointer put back, which are all that a run can change. It serves one run at a time.
 */
export class Executable {
  readonly #forwarded: Imports = {};
  #imports?: Imports;
  #kept?: { exports: Exports; afterStack: Uint8Array; stackPointer: number };

  static async of(binary: BufferSource, source: string): Promise<Executable> {
    return new Executable(await WebAssembly.compile(binary), source);
  }

  private constructor(
    private readonly module: WebAssembly.Module,
    /** What it was compiled from. */
    readonly source: string,
  ) {
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      this.#forwarded[group] ??= {};
      this.#forwarded[group][name] = (...values: unknown[]) =>
        Reflect.apply(this.#imports?.[group]?.[name] as CallableFunction, undefined, values);
    }
  }

  async begin(imports: Imports): Promise<Exports> {
    this.#imports = imports;
    if (this.#kept) {
      const { exports, afterStack, stackPointer } = this.#kept;
      new Uint8Array(exports.memory.buffer).fill(0, 0, STACK_BYTES).set(afterStack, STACK_BYTES);
      exports.__stack_pointer.value = stackPointer;
      return exports;
    }
    const instance = await WebAssembly.instantiate(this.module, this.#forwarded);
    const exports = instance.exports as unknown as Exports;
    const { buffer } = exports.memory;
    if (buffer.byteLength <= MOST_REWRITTEN_BYTES) {
      const afterStack = new Uint8Array(buffer.slice(STACK_BYTES));
      this.#kept = { exports, afterStack, stackPointer: exports.__stack_pointer.value };
    }
    return exports;
  }

  /** Lets go of a memory that has grown: it cannot shrink, and may be very large. */
  end(): void {
    this.#imports = undefined;
    const kept = this.#kept;
    if (kept && kept.exports.memory.buffer.byteLength > STACK_BYTES + kept.afterStack.length)
      this.#kept = undefined;
  }
}
