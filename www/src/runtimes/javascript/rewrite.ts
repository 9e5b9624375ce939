// Prints a syntax tree back as its own source, with each node's text passed through some rules.

import type { AnyNode } from "acorn";

/** `text` is the node's source, already rewritten inside. `parents` ends with the nearest. */
export type Rule = (text: string, node: AnyNode, parents: AnyNode[]) => string;

export function childrenOf(node: AnyNode): AnyNode[] {
  // In `{ a }`, the key and the value are the same text.
  const values = node.type === "Property" && node.shorthand ? [node.value] : Object.values(node);
  return values
    .flat()
    .filter((value): value is AnyNode => typeof value?.type === "string")
    .sort((a, b) => a.start - b.start);
}

export function rewrite(source: string, root: AnyNode, rules: Rule[]): string {
  const parents: AnyNode[] = [];
  const print = (node: AnyNode): string => {
    let text = "";
    let done = node.start;
    parents.push(node);
    for (const child of childrenOf(node)) {
      if (child.start < done) continue;
      text += source.slice(done, child.start) + print(child);
      done = child.end;
    }
    parents.pop();
    text += source.slice(done, node.end);
    return rules.reduce((result, rule) => rule(result, node, parents), text);
  };
  return print(root);
}
