// Rules that make a program report to a `Tracer`, which is `__trace` in the rewritten source.
//
// A variable is handed over as a function that reads it. That happens after its declaration, since
// reading a `let` or a `const` any earlier throws.

import type { AnyNode, Program } from "acorn";
import {
  bodyAround,
  descendants,
  isBodyOf,
  isFunction,
  isLoop,
  isStep,
  lastLineOf,
  lineOf,
  loopOf,
  namesIn,
} from "./nodes.ts";
import { childrenOf, type Rule } from "./rewrite.ts";

const isAwaitLoop = (node: AnyNode) => node.type === "ForOfStatement" && node.await;
const classIn = (parents: AnyNode[]) =>
  parents.findLast((it) => it.type === "ClassDeclaration" || it.type === "ClassExpression");

const frameOf = (body?: AnyNode) =>
  body?.type === "BlockStatement" ? `__frame${body.start}` : "__trace.top";
const frameIn = (parents: AnyNode[]) => frameOf(bodyAround(parents));

function mayChangeContainer(node: AnyNode): boolean {
  if (/^(Call|New|TaggedTemplate)Expression$/.test(node.type)) return true;
  if (node.type === "UnaryExpression" && node.operator === "delete") return true;
  if (node.type === "AssignmentExpression" && node.left.type !== "Identifier") return true;
  if (node.type === "UpdateExpression" && node.argument.type !== "Identifier") return true;
  return childrenOf(node).some((it) => !it.type.endsWith("Statement") && mayChangeContainer(it));
}

function announce(node: AnyNode, parents: AnyNode[], line = lineOf(node)): string {
  const pause = isAwaitLoop(node) ? `__trace.leave(${frameIn(parents)});` : "";
  return `__trace.line(${frameIn(parents)}, ${line}, ${mayChangeContainer(node)}); ${pause}`;
}

const announceTurn = (loop: AnyNode, parents: AnyNode[]) =>
  announce(loop, parents, lineOf(loop.type === "DoWhileStatement" ? loop.test : loop));

function declare(names: string[], scope: AnyNode, frame: string): string {
  const lines = `${lineOf(scope)}, ${lastLineOf(scope)}`;
  return names.map((it) => `__trace.declare(${frame}, "${it}", ${lines}, () => ${it});`).join("");
}

function declareAll(node: AnyNode, block: AnyNode, parents: AnyNode[]): string {
  const isHoisted = node.type === "VariableDeclaration" && node.kind === "var";
  return declare(namesIn(node), (isHoisted && bodyAround(parents)) || block, frameIn(parents));
}

const continues: Rule = (text, node, parents) =>
  node.type === "ContinueStatement" ? announceTurn(loopOf(node, parents), parents) + text : text;

const statements: Rule = (text, node, parents) => {
  const own = (node.type === "ExportNamedDeclaration" && node.declaration) || node;
  if (!isStep(own, parents) || "directive" in node) return text;
  const block = parents.findLast((it) => it.type !== "SwitchCase") ?? node;
  const line = own.type === "ClassDeclaration" ? "" : announce(own, parents);
  return `${line} ${text}; ${declareAll(own, block, parents)}`;
};

/** Each turn has its own copy of a `let` in the header. */
const loops: Rule = (text, node, parents) => {
  const loop = parents.at(-1);
  if (!loop || !isLoop(loop) || !isBodyOf(loop, node)) return text;
  const head = childrenOf(loop).find((it) => it.type === "VariableDeclaration" && it !== node);
  return `{ ${head ? declareAll(head, loop, parents) : ""} ${text}; ${announceTurn(loop, parents)} }`;
};

/** A function returns at each `await` or `yield`, and its next line calls it again. */
const pauses: Rule = (text, node, parents) => {
  const isPause = (it?: AnyNode) =>
    it?.type === "AwaitExpression" || it?.type === "YieldExpression";
  const isBare = node.type === "YieldExpression" && !node.argument;
  if (!isBare && !isPause(parents.at(-1))) return text;
  const owner = parents.findLast(isFunction);
  if (owner && "expression" in owner && owner.expression) return text;
  const frame = frameIn(parents);
  return isBare ? `yield __trace.leave(${frame})` : ` __trace.leave(${frame}, ${text})`;
};

function nameOf(node: AnyNode, parent?: AnyNode): string {
  const named = (it?: AnyNode | null): string | undefined =>
    it?.type === "MemberExpression" ? named(it.property) : it && "name" in it ? it.name : undefined;
  const labels = ["id", "key", "left"].map((field) => parent && Reflect.get(parent, field));
  const own = "id" in node ? named(node.id) : undefined;
  const isValue = parent && !isFunction(parent) && parent.type !== "LogicalExpression";
  return (
    own ?? (isValue ? labels.map(named).find(Boolean) : undefined) ?? `callback@${lineOf(node)}`
  );
}

function privateFields(parents: AnyNode[]): string[] {
  return (classIn(parents)?.body.body ?? []).flatMap((it) =>
    it.type === "PropertyDefinition" && it.key.type === "PrivateIdentifier" && !it.static
      ? [`this.#${it.key.name}`]
      : [],
  );
}

function functions(nodes: AnyNode[]): Rule {
  const methods = nodes.flatMap((it) =>
    it.type === "MethodDefinition" ? [nameOf(it.value, it)] : [],
  );
  return (text, node, parents) => {
    const parent = parents.at(-2);
    const owner = parents.at(-1);
    if (node.type !== "BlockStatement" || !owner || !("params" in owner)) return text;
    let name = nameOf(owner, parent);
    if (parent?.type === "MethodDefinition" && methods.filter((it) => it === name).length > 1)
      name = `${classIn(parents)?.id?.name ?? "class"}.${name}`;
    const hasThis =
      owner.type !== "ArrowFunctionExpression" &&
      descendants(node).some((it) => it.type === "ThisExpression");
    const own = hasThis ? ["this", ...privateFields(parents)] : [];
    const frame = frameOf(node);
    return `{ var ${frame} = __trace.enter("${name}", ${frameIn(parents)});
      try { ${declare([...own, ...owner.params.flatMap(namesIn)], node, frame)} ${text} }
      finally { __trace.leave(${frame}); } }`;
  };
}

/** Outside strict mode, assigning to a name that nothing declares makes a global. */
function undeclaredGlobals(nodes: AnyNode[]): Rule {
  const declared = nodes.flatMap((it) =>
    "params" in it
      ? it.params.flatMap(namesIn)
      : it.type === "VariableDeclaration"
        ? namesIn(it)
        : [],
  );
  const assigned = nodes.flatMap((it) =>
    it.type === "AssignmentExpression" ? namesIn(it.left) : [],
  );
  const reports = [...new Set(assigned)]
    .filter((it) => !declared.includes(it))
    .map((it) => `__trace.declare(__trace.top, "${it}", 0, Infinity, () => globalThis.${it});`);
  // They are gone by the time the trace is finished, so the last line's change is written here.
  return (text, node) =>
    node.type === "Program" ? `${reports.join("")} ${text}\n; __trace.leave(__trace.top);` : text;
}

/** They come before those of instrument.ts, which put braces round a lone statement. */
export function traceRules(program: Program): Rule[] {
  const nodes = descendants(program);
  return [pauses, continues, statements, loops, functions(nodes), undeclaredGlobals(nodes)];
}
