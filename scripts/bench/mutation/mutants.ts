// Every program that differs from a given one in one operator, constant or statement.

import type { AnyNode } from "acorn";
import { nodesOf } from "./syntax.ts";

export interface Mutant {
  source: string;
  /** The line and what changed there. */
  name: string;
}

const SWAPS: Record<string, string[]> = {
  "<": ["<=", ">", "!=="],
  "<=": ["<", ">=", "==="],
  ">": [">=", "<", "==="],
  ">=": [">", "<=", "==="],
  "===": ["!==", "<=", ">="],
  "!==": ["===", "<", ">"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["*"],
  "%": ["/"],
  ">>": ["<<"],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "++": ["--"],
  "--": ["++"],
};

/** The texts that may stand in the place of `node`. */
function replacements(node: AnyNode, source: string): string[] {
  const text = (part: AnyNode) => source.slice(part.start, part.end);
  const swaps = (operator: string) => SWAPS[operator] ?? [];
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression": {
      const before = source.slice(node.start, node.left.end);
      const after = source.slice(node.left.end, node.end);
      const swapped = swaps(node.operator).map((to) => before + after.replace(node.operator, to));
      const halves = node.type === "LogicalExpression" ? [node.left, node.right] : [];
      return [...swapped, ...halves.map((half) => `(${text(half)})`)];
    }
    case "UpdateExpression":
      return swaps(node.operator).map((to) => text(node).replace(node.operator, to));
    case "UnaryExpression":
      return [`(${text(node.argument)})`];
    case "Literal":
      if (typeof node.value === "boolean") return [String(!node.value)];
      return typeof node.value === "number" ? [`(${node.value + 1})`, `(${node.value - 1})`] : [];
    case "BreakStatement":
      return [";", "continue;"];
    case "ContinueStatement":
      return [";", "break;"];
    case "IfStatement":
      return [node.alternate ? text(node.alternate) : ";", text(node.consequent)];
    case "WhileStatement":
      return [";", text(node).replace("while", "if")];
    case "ExpressionStatement":
    case "ReturnStatement":
    case "ForStatement":
    case "ForOfStatement":
      return [";"];
    default:
      return [];
  }
}

/** The indexes, bounds and arguments in `node` that have no constant of their own to change. */
function bareValues(node: AnyNode): AnyNode[] {
  const parts: (AnyNode | null | undefined)[] = [];
  if (node.type === "MemberExpression" && node.computed) parts.push(node.property);
  if (node.type === "CallExpression") parts.push(...node.arguments);
  if (node.type === "VariableDeclarator") parts.push(node.init);
  if (node.type === "AssignmentExpression") parts.push(node.right);
  if (node.type === "BinaryExpression" && /^[<>]=?$/.test(node.operator)) parts.push(node.right);
  return parts.filter((part) => part?.type === "Identifier" || part?.type === "MemberExpression");
}

export function mutants(source: string): Mutant[] {
  const found = new Map<string, Mutant>();
  const brief = (text: string) => text.replace(/\s+/g, " ").slice(0, 40);
  const add = ({ start, end }: AnyNode, to: string) => {
    const before = source.slice(0, start);
    const place = `${before.split("\n").length}:${start - before.lastIndexOf("\n")}`;
    const name = `${place} ${brief(source.slice(start, end))} → ${brief(to)}`;
    const changed = before + to + source.slice(end);
    found.set(changed, { source: changed, name });
  };
  const nodes = nodesOf(source);
  // Adding 1 to a function is no slip that anyone makes.
  const functions = nodes.map((node) => node.type === "FunctionDeclaration" && node.id?.name);
  const isFunction = (node: AnyNode) =>
    node.type === "Identifier" && ["Number", ...functions].includes(node.name);
  for (const node of nodes) {
    for (const to of replacements(node, source)) add(node, to);
    for (const value of bareValues(node).filter((part) => !isFunction(part))) {
      for (const sign of "+-") add(value, `(${source.slice(value.start, value.end)} ${sign} 1)`);
    }
  }
  return [...found.values()];
}
