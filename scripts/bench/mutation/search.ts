// The long search that tells a wrong mutant from one that is still right.

import { internal_compose } from "../../../www/pkg/blizzard.js";
import { internal_generate_family } from "../../../www/pkg/internal_tools.js";

const FAMILIES = [
  "random",
  "scoring",
  "shrinking",
  "cascade",
  "edge",
  "wipe-out",
  "colliding",
  "empty",
  "sparse",
  "last-hit",
  "overflow",
  "deepest",
] as const;
/** Uniform marbles, then ever more long runs. */
const RUN_LENGTHS = [
  [1, 1, 1, 1, 1, 1, 2, 2, 3],
  [1, 2, 3],
  [1, 2, 2, 3, 3, 3, 3],
];

/** Half come from the judge's families, and half from boards that owe nothing to them. */
export function searchInputs(count: number): string[] {
  let state = 1;
  const below = (limit: number) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
  const pick = <T>(items: readonly T[]) => items[below(items.length)] as T;

  const plain = (size: number, casts: number) => {
    const full = size * size - 1;
    const length = pick([full, full - below(4), below(full), below(Math.min(full, 24))]);
    const runLengths = pick(RUN_LENGTHS);
    const colours = pick([2, 3, 3]);
    const spare = below(3);
    let line = "";
    for (let colour = below(colours); line.length < length; ) {
      colour = (colour + 1 + below(colours - 1)) % colours;
      line += String(((colour + spare) % 3) + 1).repeat(pick(runLengths));
    }
    const aims = Array.from({ length: casts }, () => [below(4), 1 + below(size >> 1)]);
    return internal_compose(size, "boj", line.slice(0, length), aims.flat());
  };

  return Array.from({ length: count }, (_, index) => {
    // Mostly small, since every mutant that is still right pays for the whole search.
    const size = below(400) ? pick([3, 3, 3, 5, 5, 5, 5, 7, 7, 9]) : 11 + 2 * below(20);
    const casts = below(200) ? pick([1, 2, 2, 3, 3, 4, 6, 12]) : 20 + below(81);
    if (index % 2) return plain(size, casts);
    return internal_generate_family(pick(FAMILIES), size, casts, index);
  });
}
