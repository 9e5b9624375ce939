// Finds the includes that can be compiled ahead of a program without changing its meaning.

import { masked } from "../source.ts";

const OPENING = new RegExp(
  [
    /\s+/,
    /#[ \t]*include[ \t]*(<[\w+./]+>|"bits\/stdc\+\+\.h")/,
    // These are for other compilers, and often come first.
    /#[ \t]*define[ \t]+_CRT_\w+[ \t\d]*\n/,
    /#[ \t]*pragma[ \t]+(?:warning|GCC optimize)[\w \t(),:"-]*\n/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gy",
);

/** The includes that `source` opens with, each on the line that it has there. */
export function openingIncludes(source: string): string {
  return [...masked(source).matchAll(OPENING)]
    .map(([text, header]) => (header ? text : text.replace(/[^\n]/g, "")))
    .join("")
    .trimEnd();
}
