// Rewrites code that compiles here but would not run as it does on x86-64. No line moves.

import { applyEdits, type Edit, insertion, masked } from "../source.ts";

const ROW_ADDRESS = /(?<=[(,=<]\s*&\s*)[\w.]+(?:\[[^[\]]+\])+?(?=(?:\[0\])+\s*[,;)])/g;
const ASSIGNED_SIZE =
  /(?<![=!<>])=\s*(?:(?:[\w.]|->|\[[^[\]]*\])+\b(?:size|length)\(\)|strlen\(\w+\))(?=\s*-[^->])/g;

function statementBefore(code: string, at: number): string {
  const before = code.slice(0, at);
  return before.slice(before.lastIndexOf(";") + 1);
}

/**
 * `&grid[ROWS][0]` only forms the end of a grid, yet the bounds check takes `grid[ROWS]` for an
 * access. In `&(grid[ROWS])[0]` it allows one past the end.
 */
function allowEndAddresses(code: string): Edit[] {
  return [...code.matchAll(ROW_ADDRESS)]
    .filter(({ index }) => !statementBefore(code, index).includes("scanf"))
    .flatMap(({ 0: row, index }) => [insertion(index, "("), insertion(index + row.length, ")")]);
}

/**
 * `size_t` has 32 bits here, so with an empty `v`, `long long i = v.size() - 1` would be 4294967295
 * and not -1. The subtraction gets 64 bits where its type cannot matter to anything else.
 */
function widenSizes(code: string): Edit[] {
  // A program's own `size()` may be signed.
  if (/\w\s+(size|length)\s*\(/.test(code)) return [];
  return [...code.matchAll(ASSIGNED_SIZE)]
    .filter(({ index }) => !/\bauto\b[^:]*$/.test(statementBefore(code, index)))
    .map(({ 0: size, index }) => insertion(index + size.length, " - 0ULL"));
}

export function adapt(source: string): string {
  const code = masked(source);
  return applyEdits(source, [...allowEndAddresses(code), ...widenSizes(code)]);
}
