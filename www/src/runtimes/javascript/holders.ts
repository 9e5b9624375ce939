// Rules that let a census of memory see what JavaScript hides: variables, private fields, and what
// the program hands to the engine.

import type { AnyNode } from "acorn";
import { bodyAround, descendants, isBodyOf, isFunction, isLoop, nameOf, namesIn } from "./nodes.ts";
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

/**
 * A closure, or a class with private fields, gets a function that reads them. This comes before the
 * rules that put more braces round a block.
 */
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

/** A call such as `list.values()`, outside a loop's header, where the result would be used up. */
function makesIterator(node?: AnyNode, parent?: AnyNode): boolean {
  if (node?.type !== "CallExpression" || node.arguments.length > 0) return false;
  const { callee } = node;
  if (callee.type !== "MemberExpression" || callee.object.type === "Super") return false;
  const key = callee.property.type === "MemberExpression" ? callee.property : callee;
  return (
    /^(keys|values|entries|iterator)$/.test(nameOf(key.property)) &&
    parent?.type !== "ForOfStatement"
  );
}

/** An iterator holds what it walks. */
export const iterators: Rule = (text, node, parents) => {
  // Brackets would end the short cut of a `?.`.
  if (parents.some((it) => it.type === "ChainExpression")) return text;
  const [above, call, member] = [parents.at(-3), parents.at(-2), parents.at(-1)];
  if (member?.type === "MemberExpression" && member.object === node && makesIterator(call, above))
    return `(__kept = ${text})`;
  return makesIterator(node, parents.at(-1)) ? ` __guard.iterate(${text}, __kept)` : text;
};

/** For each function's body, how many slots of `__own` its variables take. */
export type Slots = Map<AnyNode | undefined, number>;

/** They keep their arguments for a time that the program cannot see. */
const KEEPERS =
  /^(Promise\.re(solve|ject)|\w*\.(finally|bind|nextTick)|set(Timeout|Interval|Immediate)|queueMicrotask)$/;

/** The function that `node` is an argument of, as in `Array.from` or `.map`. */
function receiverOf(node: AnyNode, parents: AnyNode[]): string {
  const call = parents.at(-1);
  if (!call || !("callee" in call) || call.callee === node || node.type === "SpreadElement")
    return "";
  const { callee } = call;
  if (callee.type === "MemberExpression")
    return callee.computed ? "" : `${nameOf(callee.object)}.${nameOf(callee.property)}`;
  const name = nameOf(callee);
  const settles = (it: AnyNode) =>
    it.type === "NewExpression" &&
    nameOf(it.callee) === "Promise" &&
    it.arguments.some((first) => "params" in first && first.params.map(nameOf).includes(name));
  return name && parents.some(settles) ? "Promise.resolve" : name;
}

/** Whether it goes into a promise, or to whatever drives a generator. */
function isHandedOut(node: AnyNode, parents: AnyNode[]): boolean {
  const parent = parents.at(-1);
  const owner = parents.findLast(isFunction);
  // Counting each `yield [row, column]` would make a generator four times slower.
  if (parent?.type === "YieldExpression")
    return (
      node.type !== "ArrayExpression" ||
      descendants(node).some((it) => /Call|New|Spread/.test(it.type))
    );
  if (!owner || !("async" in owner && owner.async)) return false;
  const isLambdaBody = parent === owner && isBodyOf(owner, node) && node.type !== "BlockStatement";
  return isLambdaBody || parent?.type === "ReturnStatement";
}

/**
 * Nothing can list a program's variables. So each assignment leaves its value in `__held` too, which
 * outlasts the call, and a variable's in `__own`, of which each call has its own.
 */
export function holdings(slots: Slots): Rule {
  let count = 0;
  /** A generator holds its arguments before any line of it has run. */
  let generators: string[] | undefined;
  const ownSlot = (parents: AnyNode[]) => {
    const body = bodyAround(parents);
    const slot = slots.get(body) ?? 0;
    slots.set(body, slot + 1);
    return `__own[${slot}]`;
  };
  return (text, node, parents) => {
    generators ??= descendants(parents[0] ?? node).flatMap((it) =>
      it.type === "FunctionDeclaration" && it.generator && it.id ? it.id.name : [],
    );
    const receiver = receiverOf(node, parents);
    const mayBeCallback = /Function|^(Identifier|MemberExpression)$/.test(node.type);
    // These gather what a callback returns in an array that no variable holds yet.
    if (/\.(map|flatMap)$|^Array\.from$/.test(receiver) && mayBeCallback)
      return `__guard.gather(${ownSlot(parents)} = [], ${text})`;
    if (/\.(then|catch)$/.test(receiver))
      return `__guard.gather(__guard.handedOver, __guard.handOver(${text}))`;
    if (KEEPERS.test(receiver) || generators.includes(receiver) || isHandedOut(node, parents))
      return ` __guard.handOver((${text}))`;

    const parent = parents.at(-1);
    const isAssigned =
      (parent?.type === "VariableDeclarator" && parent.init === node) ||
      (parent?.type === "AssignmentExpression" && parent.right === node) ||
      (parent?.type === "PropertyDefinition" && parent.value === node);
    // A function or a class would lose its name.
    const mayBeLarge = !/Function|Class|^(Literal|UnaryExpression)$/.test(node.type);
    const isNumber = node.type === "BinaryExpression" && node.operator !== "+";
    if (!isAssigned || !mayBeLarge || isNumber) return text;
    const isField =
      parent.type === "PropertyDefinition" ||
      (parent.type === "AssignmentExpression" && parent.left.type === "MemberExpression");
    return `(__held[${count++}] = ${isField ? "" : `${ownSlot(parents)} = `}${text})`;
  };
}
