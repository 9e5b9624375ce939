// Rules that make a program report to its guard, which is `__guard` in the rewritten source.
//
// Engines disagree on stack traces, so each function keeps its current line in `__line`, and
// names it to the guard when an error passes through. `__seen` marks the lines that have run.

import type { AnyNode } from "acorn";
import { holdings, iterators, type Slots } from "./holders.ts";
import { SLOT_BYTES } from "./memory.ts";
import {
  isBodyOf,
  isFunction,
  isLoop,
  isStep,
  lastLineOf,
  lineOf,
  loopOf,
  nameOf,
  namesIn,
  unlabelled,
} from "./nodes.ts";
import type { Rule } from "./rewrite.ts";

const step = (node: AnyNode) => `__seen[__line = ${lineOf(node)}] = 1;`;
const blaming = (code: string) =>
  `try { ${code}\n} catch (__error) { throw __guard.blame(__error, __line); }`;

function strictness(body: AnyNode): string {
  const statements = body.type === "BlockStatement" || body.type === "Program" ? body.body : [];
  const isStrict = statements.some((it) => "directive" in it && it.directive === "use strict");
  return isStrict || (body.type === "Program" && body.sourceType === "module")
    ? '"use strict";'
    : "";
}

const functions =
  (slots: Slots): Rule =>
  (text, node, parents) => {
    const owner = parents.at(-1);
    if (owner && !(isFunction(owner) && isBodyOf(owner, node))) return text;
    const code = !owner || node.type === "BlockStatement" ? text : `${step(node)} return ${text};`;
    const parameters = owner && "params" in owner ? owner.params.flatMap(namesIn) : [];
    const own = [...Array(slots.get(node) ?? 0).fill("null"), ...parameters];
    const start = `${strictness(node)} var __line = ${lineOf(node)}, __kept, __own = [${own}], __at = -1;`;
    // A generator that is dropped never leaves, so its variables would count for ever.
    const isGenerator = owner && "generator" in owner && owner.generator;
    const call = `__at = __guard.call(${lineOf(node)}, ${isGenerator ? "" : "__own"});`;
    return `{ ${start} ${blaming(call + code)} finally { __guard.leave(__at); } }`;
  };

/** A `catch` or `finally` must neither hide where an error began, nor go on after the run's end. */
const handlers: Rule = (text, node, parents) => {
  const parent = parents.at(-1);
  if (node.type !== "BlockStatement") return text;
  if (parent?.type !== "TryStatement" && parent?.type !== "CatchClause") return text;
  return `{ __guard.haltIfOver(); ${blaming(text)} }`;
};

const statements: Rule = (text, node, parents) => {
  const parent = parents.at(-1);
  if (!parent || !isStep(node, parents)) return text;
  const loop = unlabelled(node);
  const entry = isLoop(loop) ? `var __late${loop.start} = __guard.isWatching;` : "";
  const code = `${step(node)} ${entry} ${text}`;
  return /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent.type)
    ? code
    : `{ ${code} }`;
};

/** A loop's header runs again after its body, or after a `continue`. */
const loops: Rule = (text, node, parents) => {
  const loop = parents.at(-1);
  if (!loop || !isLoop(loop) || !isBodyOf(loop, node)) return text;
  const turn = `__guard.turn(${lineOf(loop)}, ${lastLineOf(loop)}, __late${loop.start});`;
  return `{ ${turn} ${text}; __line = ${lineOf(loop)}; }`;
};

const continues: Rule = (text, node, parents) => {
  if (node.type !== "ContinueStatement") return text;
  return `{ __line = ${lineOf(loopOf(node, parents))}; ${text} }`;
};

function operandsOf(node: AnyNode): unknown[] {
  if (node.type === "Property") return node.shorthand ? [] : [node.value];
  if (node.type === "ArrayExpression") return node.elements;
  const fields = ["test", "update", "consequent", "alternate", "right", "init", "arguments"];
  return fields.flatMap((field) => Reflect.get(node, field));
}

/** In a statement of several lines, each operand and each link of a chain has its own line. */
const continuations: Rule = (text, node, parents) => {
  const parent = parents.at(-1);
  const mayThrow =
    /^(Identifier|(Member|Call|New|Binary|Logical|Unary|Update|Conditional|Chain|Parenthesized)Expression)$/;
  if (!parent || parents.some((it) => it.type.endsWith("Pattern"))) return text;
  if (parent.type === "MemberExpression" && parent.object === node) {
    const line = lineOf(parent.property);
    // Brackets would end the short cut of a `?.`, and `super` is no value.
    const canWrap = node.type !== "Super" && !parents.some((it) => it.type === "ChainExpression");
    return canWrap && line > lastLineOf(node)
      ? `(__kept = ${text}, __line = ${line}, __kept)`
      : text;
  }
  const isOnLaterLine = mayThrow.test(node.type) && lineOf(node) > lineOf(parent);
  return isOnLaterLine && operandsOf(parent).includes(node)
    ? `(__line = ${lineOf(node)}, ${text})`
    : text;
};

/** The size of an item, if `node` is the length of an array that is being made. */
function itemBytes(node: AnyNode, parents: AnyNode[]): number | undefined {
  const parent = parents.at(-1);
  const isLength =
    parent?.type === "Property" && parent.value === node && nameOf(parent.key) === "length";
  const [call, argument] = isLength ? parents.slice(-3) : [parent, node];
  if (call?.type !== "CallExpression" && call?.type !== "NewExpression") return undefined;
  const { callee, arguments: values } = call;
  if (values[0] !== argument || node.type === "SpreadElement") return undefined;
  if (callee.type === "MemberExpression") {
    const name = `${nameOf(callee.object)}.${nameOf(callee.property)}`;
    if (isLength) return name === "Array.from" && !parent.shorthand ? SLOT_BYTES : undefined;
    return name.startsWith("Buffer.alloc") ? 1 : undefined;
  }
  if (isLength || values.length > 1) return undefined;
  if (nameOf(callee) === "Array") return SLOT_BYTES;
  const bits = nameOf(callee).match(/^(?:Big)?(?:Int|Uint|Float)(\d+)\w*Array$/)?.[1];
  return nameOf(callee) === "ArrayBuffer" ? 1 : bits ? Number(bits) / 8 : undefined;
}

/** Counted at the call, because a stand-in for `Array` would not be `[].constructor`. */
const allocations: Rule = (text, node, parents) => {
  const bytes = itemBytes(node, parents);
  // By `Array.from({ length })`, or at once as in `Array(length).fill(0)`.
  const isFilled =
    parents.at(-1)?.type === "Property" ||
    /^(MemberExpression|SpreadElement)$/.test(parents.at(-2)?.type ?? "");
  return bytes ? `__guard.allocate(${lineOf(node)}, ${text}, ${bytes}, ${isFilled})` : text;
};

/** Inner wrappings come first. The whole program becomes the body of a function. */
export const instrumentRules = (slots: Slots = new Map()): Rule[] => [
  allocations,
  iterators,
  continuations,
  holdings(slots),
  continues,
  statements,
  loops,
  handlers,
  functions(slots),
];
