// The interpreter's memory, which holds all of its state.

import type { PyodideAPI } from "pyodide";
import { MOST_BYTES } from "../recorder.ts";

interface Emscripten {
  memory: WebAssembly.Memory;
  _sbrk(more: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
}

const PAGE_BYTES = 2 ** 16;
/** The interpreter's own memory, and the 96 MB that it may ask for ahead of need. */
const SPARE_BYTES = 128 * 2 ** 20;

export class Heap {
  /** A run has asked for more than the puzzle allows. */
  isFull = false;
  readonly #module: Emscripten;

  constructor(python: PyodideAPI) {
    this.#module = Reflect.get(python, "_module");
    const { memory } = this.#module;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * PAGE_BYTES <= MOST_BYTES + SPARE_BYTES)
        return grow(pages);
      this.isFull = true;
      throw new RangeError(); // Python raises a MemoryError.
    };
  }

  /** The most that has been in use: the end of the heap moves back only when that is restored. */
  get bytes(): number {
    return this.#module._sbrk(0);
  }

  /**
   * Gives a function that brings the interpreter back to this moment. Neither may be called from
   * Python, and no proxy of a Python object that is made in between may outlive it.
   */
  save(): () => void {
    const module = this.#module;
    const bytes = () => new Uint8Array(module.memory.buffer);
    // The stack lies between the two, and is empty.
    const heapStart = module._emscripten_stack_get_base();
    const statics = bytes().slice(0, module._emscripten_stack_get_end());
    const heap = bytes().slice(heapStart, this.bytes);
    return () => {
      this.isFull = false;
      bytes().set(statics);
      bytes().set(heap, heapStart);
    };
  }
}
