// Lists the parts of a JavaScript program.

import { type AnyNode, parse } from "acorn";

/** Outer nodes come first. Throws if `source` is no program. */
export function nodesOf(source: string): AnyNode[] {
  const nodes: AnyNode[] = [];
  const visit = (value: unknown) => {
    if (typeof value !== "object" || value === null) return;
    if ("type" in value) nodes.push(value as AnyNode);
    Object.values(value).forEach(visit);
  };
  visit(parse(source, { ecmaVersion: "latest" }));
  return nodes;
}
