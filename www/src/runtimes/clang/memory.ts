// Holds a compiled program to the puzzle's limit on memory. A judge counts only the pages that are
// touched, so large arrays may go past the limit, and are looked at afterwards.

import { MOST_BYTES, OUT_OF_MEMORY, RESERVED_MEMORY } from "../recorder.ts";
import { Crash, Unsupported } from "./crashes.ts";

/** As on Linux. */
export const STACK_BYTES = 8 * 2 ** 20;
export const MOST_RESERVED_BYTES = 2 * MOST_BYTES - STACK_BYTES;
const PAGE_BYTES = 4096;
const PAGES_A_SAMPLE = 61;
/** Smaller blocks lie close together, with the allocator's own notes between them. */
const LARGE_BYTES = 2 ** 17;
/** A container writes all that it asks for. These do not. */
const RESERVING = /\b([mc]alloc|reserve)\s*\(|\bnew\b[^;(]*\[/;

export class MemoryLimit {
  #mayBeUntouched = false;

  constructor(
    private readonly memory: () => WebAssembly.Memory,
    private readonly source: string,
  ) {}

  /** Little of the stack is ever touched. */
  get bytes(): number {
    return this.memory().buffer.byteLength - STACK_BYTES;
  }

  /** The program calls this before its heap grows. */
  readonly grow = (more: number): void => {
    // Only global arrays can have passed the limit without asking.
    this.#mayBeUntouched ||=
      this.bytes > MOST_BYTES || (more > LARGE_BYTES && RESERVING.test(this.source));
    if (this.bytes + more > (this.#mayBeUntouched ? MOST_RESERVED_BYTES : MOST_BYTES)) this.#fail();
  };

  atEnd(): void {
    if (this.bytes > MOST_BYTES) this.#fail();
  }

  /** A page of zeros may or may not have been touched. */
  #fail(): never {
    const { buffer } = this.memory();
    let used = 0;
    for (let at = 0; at < buffer.byteLength; at += PAGES_A_SAMPLE * PAGE_BYTES)
      if (new Int32Array(buffer, at, PAGE_BYTES / 4).some(Boolean))
        used += PAGES_A_SAMPLE * PAGE_BYTES;
    const isSure = used > MOST_BYTES || !(this.#mayBeUntouched || this.bytes > MOST_BYTES);
    throw isSure ? new Crash(OUT_OF_MEMORY) : new Unsupported(RESERVED_MEMORY);
  }
}
