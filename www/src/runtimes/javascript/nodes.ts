// Questions about syntax nodes, for the rules that rewrite them.

import type { AnyNode, ContinueStatement } from "acorn";

export const lineOf = (node: AnyNode) => node.loc?.start.line ?? 0;
export const lastLineOf = (node: AnyNode) => node.loc?.end.line ?? 0;
export const isLoop = (node: AnyNode) =>
  /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
export const isFunction = (node: AnyNode) => node.type.includes("Function");
export const isBodyOf = (parent: AnyNode, node: AnyNode) =>
  "body" in parent && parent.body === node;
export const unlabelled = (node: AnyNode): AnyNode =>
  node.type === "LabeledStatement" ? unlabelled(node.body) : node;

/** Whether it is a statement that runs, and that another can be put before. */
export function isStep(node: AnyNode, parents: AnyNode[]): boolean {
  const parent = parents.at(-1);
  if (!parent || !/Statement$|^(Variable|Class)Declaration$/.test(node.type)) return false;
  if (node.type === "BlockStatement" || /^(Labeled|Export)/.test(parent.type)) return false;
  return !isLoop(parent) || isBodyOf(parent, node);
}

export function loopOf(node: ContinueStatement, parents: AnyNode[]): AnyNode {
  const target = parents.findLast((it) =>
    node.label ? it.type === "LabeledStatement" && it.label.name === node.label.name : isLoop(it),
  );
  return unlabelled(target ?? node);
}
