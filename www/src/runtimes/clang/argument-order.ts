// Finds code whose result depends on the order of its side effects. GCC evaluates a call's arguments
// from right to left, and Clang from left to right.

import { masked } from "../source.ts";
import type { Diagnostic } from "./compiler.ts";
import { childrenOf, findAll, Syntax } from "./syntax.ts";

/**
 * A function without parameters is called twice only for its side effects, as in
 * `cast(read(), read())`.
 */
function findRepeatedCall(source: string): number | undefined {
  const code = masked(source);
  const defined = code.match(/\w+(?=\s*\(\s*(?:void\s*)?\)\s*\{)/g) ?? [];
  const calls = [...defined, "getchar"].map((name) => new RegExp(`\\b${name}\\s*\\(\\s*\\)`));
  return findAll(new Syntax(source).root, /^ArgumentList$/).find((list) => {
    const texts = childrenOf(list).map(({ from, to }) => code.slice(from, to));
    return calls.some((call) => texts.filter((text) => call.test(text)).length > 1);
  })?.from;
}

/** The offset of the first such place. */
export function findOrderDependence(source: string, diagnostics: Diagnostic[]): number | undefined {
  const unsequenced = diagnostics.find(({ message }) => message.endsWith("[-Wunsequenced]"));
  return unsequenced?.at ?? findRepeatedCall(source);
}
