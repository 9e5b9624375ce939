// Makes a program report each line that it reaches. Text is only inserted, and no line moves.

import { applyEdits, type Edit, insertion } from "../source.ts";
import { childrenOf, hasError, type Node, type Syntax } from "./syntax.ts";

/** What is inserted beside the steps. */
export interface Additions {
  /** For the start of a function's body. Nothing leaves the whole function as it is. */
  opening(definition: Node, body: Node): string | undefined;
  /** For where the variables of a declaration or a range loop have come into scope. */
  declared(declaration: Node): string;
}

const FRAMES_ONLY: Additions = { opening: () => "__PAGE_FRAME ", declared: () => "" };

const isStatement = ({ name }: Node) => /Statement$|^ForRangeLoop$|^Declaration$/.test(name);

const isAtTopLevel = ({ parent }: Node) =>
  parent?.name === "Program" || parent?.parent?.name === "NamespaceDefinition";

/** The condition or the update in this piece of a loop's head. */
function repeatedPart(piece: Node): Node[] {
  const inParentheses = /^(ConditionClause|ParenthesizedExpression)$/.test(piece.name);
  const part = inParentheses ? childrenOf(piece)[1] : piece;
  const isFirstClause = !inParentheses && piece.prevSibling?.name === "(";
  const isRepeated = part && !isFirstClause && /Expression$|^Identifier$/.test(part.name);
  return isRepeated && !hasError(piece) ? [part] : [];
}

class Instrumenter {
  readonly edits: Edit[] = [];

  constructor(
    private readonly syntax: Syntax,
    private readonly additions: Additions,
  ) {}

  /** Looks for functions, anywhere outside a list of statements. */
  search(node: Node): void {
    if (node.name === "FunctionDefinition" || node.name === "LambdaExpression")
      this.#function(node);
    else for (const child of childrenOf(node)) this.search(child);
    if (isAtTopLevel(node)) this.#afterDeclaration(node);
  }

  #function(node: Node): void {
    const body = node.getChild("CompoundStatement");
    if (!body || !this.syntax.text(body).startsWith("{")) return;
    const head = this.syntax.source.slice(node.from, body.from);
    // A constant expression cannot call out, and `Point p {1, 2}` only parses as a function.
    if (/\bconst(expr|eval)\b/.test(head) || !/[(\]]/.test(head)) return;
    if (node.name === "FunctionDefinition" && !head.includes("(")) return;
    const opening = this.additions.opening(node, body);
    if (opening === undefined) return;
    this.#insert(body.from + 1, opening);
    this.#list(childrenOf(body).slice(1));
  }

  #list(nodes: Node[]): void {
    // False after a macro such as `FOR(i, n)`, which its body must follow directly.
    let isBetweenStatements = true;
    for (const node of nodes) {
      const isStep = isStatement(node) && !/^(Case|Compound)/.test(node.name);
      if (isStep && isBetweenStatements && !/^(else\b|;)/.test(this.syntax.text(node)))
        this.#insert(node.from, `${this.#step(node)};`);
      this.#statement(node);
      if (isBetweenStatements) this.#afterDeclaration(node);
      isBetweenStatements = /[;}:]$/.test(this.syntax.text(node).trimEnd());
    }
  }

  /** Some declarations parse as expressions, and `Point p{};` as a function and a semicolon. */
  #afterDeclaration(node: Node): void {
    if (node.name !== "Declaration" && node.name !== "ExpressionStatement") return;
    const before = node.prevSibling;
    const endsBraces = this.syntax.text(node) === ";" && before?.name === "FunctionDefinition";
    this.#insert(node.to, this.additions.declared(endsBraces ? before : node));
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
        if (body && this.syntax.source.slice(node.from, body.from).includes("("))
          this.#statement(body);
        break;
      }
      default:
        this.search(node);
    }
  }

  /** A loop's own line runs again on every turn, also after `continue`. */
  #loop(loop: Node, children: Node[]): void {
    const body = loop.name === "DoStatement" ? children[1] : children.at(-1);
    const head = children.filter((child) => child !== body);
    const repeated = loop.name === "ForRangeLoop" ? [] : head.flatMap(repeatedPart);
    // An update runs just before the condition, so on one line they share a step.
    const lastOfLine = new Map(repeated.map((part) => [this.syntax.line(part), part]));
    for (const part of lastOfLine.values()) this.#insert(part.from, `${this.#step(part)},`);
    for (const child of head) this.search(child);
    if (!body || !isStatement(body)) return;
    const declaration =
      loop.name === "ForRangeLoop" ? loop : head.find(({ name }) => name === "Declaration");
    const step = repeated.length ? "" : `${this.#step(loop)};`;
    this.#body(body, step + (declaration ? this.additions.declared(declaration) : ""));
  }

  /** The body of a branch or a loop, which gets braces if it has none. */
  #body(body: Node, opening = ""): void {
    if (body.name === "CompoundStatement") {
      if (this.syntax.text(body).startsWith("{")) this.#insert(body.from + 1, opening);
      this.#statement(body);
    } else if (hasError(body) || !/[;}]$/.test(this.syntax.text(body))) {
      this.#statement(body);
    } else {
      this.#insert(body.from, `{${opening}`);
      this.#list([body]);
      this.#insert(body.to, "}");
    }
  }

  #step(node: Node): string {
    return `__page_step(${this.syntax.line(node)})`;
  }

  #insert(from: number, text: string): void {
    this.edits.push(insertion(from, text));
  }
}

export function instrument(syntax: Syntax, additions = FRAMES_ONLY): string {
  const instrumenter = new Instrumenter(syntax, additions);
  instrumenter.search(syntax.root);
  return applyEdits(syntax.source, instrumenter.edits);
}
