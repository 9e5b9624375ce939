// The syntax tree of a C or C++ source.

import { parser } from "@lezer/cpp";

export type Node = ReturnType<typeof parser.parse>["topNode"];

/** The parser lacks these operators. Each respelling has the same length. */
const RESPELLED: Record<string, string> = { and: "&& ", or: "||", not: "!  " };

export class Syntax {
  readonly root: Node;

  constructor(readonly source: string) {
    const parsable = source.replace(/\b(and|or|not)\b/g, (word) => RESPELLED[word] ?? word);
    this.root = parser.parse(`${parsable}\n`).topNode;
  }

  text({ from, to }: Node): string {
    return this.source.slice(from, to);
  }

  line({ from }: Node): number {
    return this.source.slice(0, from).split("\n").length;
  }
}

export function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!/Comment$|^PreprocDirective$/.test(child.name)) children.push(child);
  return children;
}

/** In the order of the source. */
export function findAll(node: Node, name: RegExp): Node[] {
  const inside = childrenOf(node).flatMap((child) => findAll(child, name));
  return name.test(node.name) ? [node, ...inside] : inside;
}

export function hasError(node: Node): boolean {
  return node.type.isError || childrenOf(node).some(hasError);
}
