// At the top of a function, `var f` and `function f` may declare the same name. The rewriting puts
// that code inside a `try` block, where they may not.

import type { AnyNode, FunctionDeclaration } from "acorn";
import { isFunction } from "./nodes.ts";
import { childrenOf, type Rule } from "./rewrite.ts";

/** The declarations of variables that belong to the function around `node`. */
function varsIn(node: AnyNode): AnyNode[] {
  if (node.type === "VariableDeclaration")
    return node.kind === "var" ? node.declarations.map(({ id }) => id) : [];
  return isFunction(node) ? [] : childrenOf(node).flatMap(varsIn);
}

const mentions = (node: AnyNode, name: string): boolean =>
  node.type === "Identifier"
    ? node.name === name
    : childrenOf(node).some((it) => mentions(it, name));

function redeclaredIn(body?: AnyNode, owner?: AnyNode): FunctionDeclaration[] {
  const isTop =
    body?.type === "Program" || (body?.type === "BlockStatement" && owner && isFunction(owner));
  if (!isTop) return [];
  const functions = childrenOf(body).filter(
    (it): it is FunctionDeclaration => it.type === "FunctionDeclaration",
  );
  const declared = [...varsIn(body), ...functions.map(({ id }) => id)];
  return functions.filter(({ id }) => declared.some((it) => it !== id && mentions(it, id.name)));
}

const aliasOf = ({ start }: AnyNode) => `__function${start}`;

/** Such a function gets another name, and is assigned to its own before anything runs. */
export const redeclarations: Rule = (text, node, parents) => {
  if (node.type === "FunctionDeclaration") {
    const own = redeclaredIn(parents.at(-1), parents.at(-2)).find((it) => it === node);
    if (!own) return text;
    return (
      text.slice(0, own.id.start - own.start) + aliasOf(own) + text.slice(own.id.end - own.start)
    );
  }
  const assignments = redeclaredIn(node, parents.at(-1))
    .map((it) => `var ${it.id.name} = ${aliasOf(it)};`)
    .join("");
  if (!assignments) return text;
  return node.type === "Program" ? assignments + text : `{${assignments}${text.slice(1)}`;
};
