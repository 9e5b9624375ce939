// Compiles only what has changed.

import type { Attempt, Compiler } from "./compiler.ts";

/** Room for a program's repairs, its traced builds and the plain solution that it is timed against. */
const MOST_KEPT = 16;

export function remembering(compile: Compiler): Compiler {
  /** The one that was used longest ago comes first. */
  const kept = new Map<string, Attempt>();
  return async (unit) => {
    const key = JSON.stringify(unit);
    const attempt = kept.get(key) ?? (await compile(unit));
    kept.delete(key);
    // A failure of the compiler itself, as for want of memory, may not happen again.
    if (!attempt.hasCrashed) kept.set(key, attempt);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
    return attempt;
  };
}
