// Rewrites code that compiles here but would not run as it does on x86-64. No line moves.

import { applyEdits, type Edit, insertion, masked } from "../source.ts";

const ROW_ADDRESS = /(?<=[(,=<]\s*&\s*)[\w.]+(?:\[[^[\]]+\])+?(?=(?:\[0\])+\s*[,;)])/g;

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

export const adapt = (source: string) => applyEdits(source, allowEndAddresses(masked(source)));
