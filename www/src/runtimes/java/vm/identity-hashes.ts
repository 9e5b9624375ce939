// Identity hashes decide the order of a HashSet, so they are the same in every run, as on a JVM.

import type { JavaObject } from "./model.ts";

const following = (hash: number) => (Math.imul(hash, 1103515245) + 12345) & 0x7fffffff;

export class IdentityHashes {
  #last = 1;
  #lastLasting = 2;

  restart(): void {
    this.#last = 1;
  }

  of(object: JavaObject): number {
    object.$hash ??= this.#next(object);
    return object.$hash;
  }

  /** The library's classes and constants keep theirs, so they must not shift a run's sequence. */
  #next({ $class, $mirrored }: JavaObject): number {
    const isConstant = $class.superclass?.name === "java/lang/Enum";
    if ($mirrored ? !$mirrored.isProgram : isConstant && !$class.isProgram) {
      this.#lastLasting = following(this.#lastLasting);
      return this.#lastLasting;
    }
    this.#last = following(this.#last);
    return this.#last;
  }
}
