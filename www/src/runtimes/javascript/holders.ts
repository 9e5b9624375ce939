// Rules that let a census of memory see what JavaScript hides: the variables of a closure, and
// private fields. Each holder gets a function that reads them.

import type { AnyNode } from "acorn";
import { descendants, isFunction, isLoop, namesIn } from "./nodes.ts";
import { childrenOf, type Rule } from "./rewrite.ts";

const isScope = (node: AnyNode) =>
  node.type === "BlockStatement" || isFunction(node) || isLoop(node);
const isMethod = (node?: AnyNode) =>
  node?.type === "MethodDefinition" ||
  (node?.type === "Property" && (node.method || node.kind !== "init"));

const declaredIn = (node: AnyNode) =>
  descendants(node).flatMap((it) => [
    ...("params" in it ? it.params.flatMap(namesIn) : []),
    ...("id" in it ? namesIn(it.id) : []),
  ]);

/** The top level's variables are left out: there is only one of each, and `__held` has it. */
function capturedBy(node: AnyNode, parents: AnyNode[]): string[] {
  const outermost = parents.find(isScope);
  if (!outermost) return [];
  const [outer, own] = [declaredIn(outermost), declaredIn(node)];
  const parts = descendants(node);
  const names = new Set(parts.flatMap((it) => (it.type === "Identifier" ? it.name : [])));
  const hasThis = node.type.startsWith("Arrow") && parts.some((it) => it.type === "ThisExpression");
  return (
    [...names]
      .filter((name) => outer.includes(name) && !own.includes(name))
      // It may be declared in a block beside this one.
      .map((name) => `typeof ${name} === "undefined" || ${name}`)
      .concat(hasThis ? "this" : [])
  );
}

const showing = (holder: string, values: string[]) =>
  values.length > 0 ? `(__guard.show(${holder}, (__it) => [${values}]))` : holder;

/** It comes before the rules that put more braces round a block. */
export const holders: Rule = (text, node, parents) => {
  const isLiteralWithMethods = node.type === "ObjectExpression" && node.properties.some(isMethod);
  const parent = parents.at(-1);
  if (isLiteralWithMethods || (node.type.endsWith("FunctionExpression") && !isMethod(parent)))
    return showing(text, capturedBy(node, parents));
  if (node.type === "BlockStatement") {
    const shown = childrenOf(node).map((it) =>
      it.type === "FunctionDeclaration" && it.id
        ? `${showing(it.id.name, capturedBy(it, [...parents, node]))};`
        : "",
    );
    return `{${shown.join("")}${text.slice(1)}`;
  }
  if (node.type !== "ClassBody") return text;
  const fields = node.body.flatMap((it) =>
    it.type === "PropertyDefinition" && it.key.type === "PrivateIdentifier"
      ? `#${it.key.name} in __it && __it.#${it.key.name}`
      : [],
  );
  const ofClass = showing("this", [...fields, ...capturedBy(node, parents)]);
  return `{ static { ${ofClass}; ${showing("this.prototype", fields)}; } ${text.slice(1)}`;
};
