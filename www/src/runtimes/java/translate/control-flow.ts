// JavaScript has no goto. A forward jump becomes a `break` out of a labelled block, and a backward
// jump a `continue` of a labelled loop. Where that cannot be done, or exceptions are caught, the
// method becomes one `switch` on its position inside a loop, which is slower.

import type { Bytecode } from "./bytecode.ts";

/** Deeper nesting overflows the stack of an engine's parser. */
const MOST_BLOCKS = 300;

export interface Region {
  from: number;
  to: number;
  isLoop: boolean;
}

export interface ControlFlow {
  /**
   * The positions that can be reached other than from the instruction before, numbered in order.
   * Only with such dense numbers does an engine jump to a `case` at once, without trying each.
   */
  labels: Map<number, number>;
  /** Properly nested, in the order in which they open. None if the `switch` is needed. */
  regions?: Region[];
}

export function planControlFlow({ instructions, handlers }: Bytecode): ControlFlow {
  const targets = new Set(handlers.flatMap(({ from, to, target }) => [from, to, target]));
  const loops = new Map<number, Region>();
  const blocks = new Map<number, Region>();
  for (const { at, next, target, cases } of instructions) {
    if (target === undefined) continue;
    for (const to of [target, ...(cases?.map(([, it]) => it) ?? [])]) {
      targets.add(to);
      if (to <= at) loops.set(to, { from: to, to: next, isLoop: true });
      else if (!blocks.has(to)) blocks.set(to, { from: at, to, isLoop: false });
    }
  }
  const labels = new Map([...targets].sort((a, b) => a - b).map((at, index) => [at, index]));
  const regions = [...loops.values(), ...blocks.values()];
  if (handlers.length > 0 || blocks.size > MOST_BLOCKS || !nest(regions)) return { labels };
  regions.sort((a, b) => a.from - b.from || b.to - a.to || Number(a.isLoop) - Number(b.isLoop));
  return { labels, regions };
}

/** Widens regions until none overlap. A block may open earlier, and a loop may close later. */
function nest(regions: Region[]): boolean {
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const first of regions)
      for (const second of regions) {
        if (!(first.from < second.from && second.from < first.to && first.to < second.to)) continue;
        if (!second.isLoop) second.from = first.from;
        else if (first.isLoop) first.to = second.to;
        else return false; // A jump into the middle of a loop.
        hasChanged = true;
      }
  }
  return true;
}
