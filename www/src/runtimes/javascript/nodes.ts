// Questions about syntax nodes, for the rules that rewrite them.

import type { AnyNode, ContinueStatement } from "acorn";
import { childrenOf } from "./rewrite.ts";

export const lineOf = (node: AnyNode) => node.loc?.start.line ?? 0;
export const lastLineOf = (node: AnyNode) => node.loc?.end.line ?? 0;
export const nameOf = (node?: AnyNode) => (node?.type === "Identifier" ? node.name : "");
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

export const descendants = (node: AnyNode): AnyNode[] => [
  node,
  ...childrenOf(node).flatMap(descendants),
];

/** The body of the function around, or the program. A lambda of one expression has none. */
export const bodyAround = (parents: AnyNode[]) =>
  parents.findLast(
    (it, at) => !at || (it.type === "BlockStatement" && isFunction(parents[at - 1] ?? it)),
  );

/** Node's modules, and what they make, have no fields of the program's. */
const isFromNode = (node: AnyNode) =>
  descendants(node).some((it) => it.type === "Identifier" && it.name === "createInterface") ||
  (node.type === "CallExpression" && "name" in node.callee && node.callee.name === "require");

/** The names that a declaration or a pattern binds. */
export function namesIn(node?: AnyNode | null): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclarator":
      return node.init && isFromNode(node.init) ? [] : namesIn(node.id);
    case "ClassDeclaration":
      return namesIn(node.id);
    case "AssignmentPattern":
      return namesIn(node.left);
    case "Property":
      return namesIn(node.value);
    case "VariableDeclaration":
    case "ArrayPattern":
    case "ObjectPattern":
    case "RestElement":
      return childrenOf(node).flatMap(namesIn);
    default:
      return [];
  }
}
