// Makes a program report each line that it reaches. Text is only inserted, and no line moves.

import { parser } from "@lezer/cpp";
import { applyEdits, type Edit } from "./edits.ts";

type Node = ReturnType<typeof parser.parse>["topNode"];

/** The parser lacks these operators. Each respelling has the same length. */
const RESPELLED: Record<string, string> = { and: "&& ", or: "||", not: "!  " };

const isStatement = ({ name }: Node) => /Statement$|^ForRangeLoop$|^Declaration$/.test(name);

function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!/Comment$|^PreprocDirective$/.test(child.name)) children.push(child);
  return children;
}

function hasError(node: Node): boolean {
  return node.type.isError || childrenOf(node).some(hasError);
}

class Instrumenter {
  readonly edits: Edit[] = [];

  constructor(private readonly source: string) {}

  /** Looks for functions, anywhere outside a list of statements. */
  search(node: Node): void {
    if (node.name === "FunctionDefinition" || node.name === "LambdaExpression")
      this.#function(node);
    else for (const child of childrenOf(node)) this.search(child);
  }

  #function(node: Node): void {
    const body = node.getChild("CompoundStatement");
    if (!body || !this.#text(body).startsWith("{")) return;
    const head = this.source.slice(node.from, body.from);
    // A constant expression cannot call out, and `Point p {1, 2}` only parses as a function.
    if (/\bconst(expr|eval)\b/.test(head) || !/[(\]]/.test(head)) return;
    if (node.name === "FunctionDefinition" && !head.includes("(")) return;
    this.#insert(body.from + 1, "__PAGE_FRAME ");
    this.#list(childrenOf(body).slice(1));
  }

  #list(nodes: Node[]): void {
    // False after a macro such as `FOR(i, n)`, which its body must follow directly.
    let isBetweenStatements = true;
    for (const node of nodes) {
      const isStep = isStatement(node) && !/^(Case|Compound)/.test(node.name);
      if (isStep && isBetweenStatements && !/^(else\b|;)/.test(this.#text(node)))
        this.#insert(node.from, `${this.#step(node)};`);
      this.#statement(node);
      isBetweenStatements = /[;}:]$/.test(this.#text(node).trimEnd());
    }
  }

  #statement(node: Node): void {
    const children = childrenOf(node);
    switch (node.name) {
      case "CompoundStatement":
        this.#list(children.slice(1));
        break;
      case "CaseStatement":
      case "LabeledStatement":
        this.#list(children.filter(isStatement));
        break;
      case "WhileStatement":
      case "DoStatement":
      case "ForStatement":
      case "ForRangeLoop":
        this.#loop(node, children);
        break;
      case "IfStatement":
      case "SwitchStatement":
      case "TryStatement":
        for (const child of children) isStatement(child) ? this.#body(child) : this.search(child);
        break;
      // Inside a function, this is a loop macro with its block.
      case "FunctionDefinition": {
        const body = node.getChild("CompoundStatement");
        if (body && this.source.slice(node.from, body.from).includes("(")) this.#statement(body);
        break;
      }
      default:
        this.search(node);
    }
  }

  /** A loop's own line runs again on every turn, also after `continue`. */
  #loop(loop: Node, children: Node[]): void {
    const body = loop.name === "DoStatement" ? children[1] : children.at(-1);
    for (const child of children) {
      if (child === body) {
        if (isStatement(body)) this.#body(body, `${this.#step(loop)};`);
        continue;
      }
      const inParentheses = /^(ConditionClause|ParenthesizedExpression)$/.test(child.name);
      const part = inParentheses ? childrenOf(child)[1] : child;
      const isRepeated = loop.name !== "ForRangeLoop" && part && /Expression$/.test(part.name);
      if (isRepeated && !hasError(child)) this.#insert(part.from, `${this.#step(part)},`);
      this.search(child);
    }
  }

  /** The body of a branch or a loop, which gets braces if it has none. */
  #body(body: Node, opening = ""): void {
    if (body.name === "CompoundStatement") {
      if (this.#text(body).startsWith("{")) this.#insert(body.from + 1, opening);
      this.#statement(body);
    } else if (hasError(body) || !/[;}]$/.test(this.#text(body))) {
      this.#statement(body);
    } else {
      this.#insert(body.from, `{${opening}`);
      this.#list([body]);
      this.#insert(body.to, "}");
    }
  }

  #step(node: Node): string {
    return `__page_step(${this.source.slice(0, node.from).split("\n").length})`;
  }

  #text(node: Node): string {
    return this.source.slice(node.from, node.to);
  }

  #insert(from: number, text: string): void {
    this.edits.push({ from, text });
  }
}

export function instrument(source: string): string {
  const parsable = source.replace(/\b(and|or|not)\b/g, (word) => RESPELLED[word] ?? word);
  const instrumenter = new Instrumenter(parsable);
  instrumenter.search(parser.parse(`${parsable}\n`).topNode);
  return applyEdits(source, instrumenter.edits);
}
