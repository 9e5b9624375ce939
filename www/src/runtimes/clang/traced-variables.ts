// What a traced program has beside its steps: a note of each call and variable, for trace.h.

import { Declarations, type Variable } from "./declarations.ts";
import type { Additions } from "./instrument.ts";
import { OWN_SUFFIX } from "./repairs.ts";
import { childrenOf, findAll, type Node, type Syntax } from "./syntax.ts";
import { MOST_VARIABLES } from "./trace-headers.ts";

interface Callable {
  name: string;
  /** Its class. */
  owner?: string;
}

export interface TracedVariable {
  name: string;
  function: number;
  line: number;
}

/** Whether to trace the variables of a declaration, or of a head, that spans these lines. */
export type Choice = (lines: number[], isGlobal: boolean) => boolean;

export class TracedVariables implements Additions {
  /** By the ids that the program reports. */
  readonly variables: TracedVariable[] = [];
  readonly #functions: Callable[] = [{ name: "" }];
  /** By where the function starts. */
  readonly #functionIds = new Map<number, number>();
  readonly #declarations: Declarations;
  readonly #staticFunctions: string[];
  readonly #jumps: { from: number; to: number }[];

  constructor(
    private readonly syntax: Syntax,
    private readonly isChosen: Choice,
  ) {
    this.#declarations = new Declarations(syntax);
    const statics = syntax.source.matchAll(/\bstatic\b[^;{}()=]*\b(\w+)\s*\(/g);
    this.#staticFunctions = Array.from(statics, ([, name = ""]) => name);
    const labelOf = (node: Node) => syntax.text(node.getChild("StatementIdentifier") ?? node);
    const labels = findAll(syntax.root, /^LabeledStatement$/);
    this.#jumps = findAll(syntax.root, /^GotoStatement$/).flatMap((jump) =>
      labels
        .filter((label) => labelOf(label) === labelOf(jump))
        .filter((label) => functionAround(label)?.from === functionAround(jump)?.from)
        .map((label) => ({ from: jump.from, to: label.from })),
    );
  }

  /** By the ids that the program reports. */
  get functionNames(): string[] {
    return this.#functions.map(({ name, owner }) => {
      const isShared = this.#functions.some(
        (other) => other.name === name && other.owner !== owner,
      );
      return (isShared && owner ? `${owner}::${name}` : name).replaceAll(OWN_SUFFIX, "");
    });
  }

  opening(definition: Node, body: Node): string | undefined {
    const statements = childrenOf(body).slice(1, -1);
    const isLambda = definition.name === "LambdaExpression";
    if (isLambda && statements.length === 1 && statements[0]?.name === "ReturnStatement") return;

    const [declarator] = findAll(definition, /FunctionDeclarator$/).filter(
      ({ to }) => to <= body.from,
    );
    const callable = isLambda ? this.#lambda(definition) : this.#named(definition, declarator);
    const { name, owner } = callable;
    const known = this.#functions.findIndex(
      (other) => other.name === name && other.owner === owner,
    );
    const id = known > 0 ? known : this.#functions.push(callable) - 1;
    this.#functionIds.set(definition.from, id);

    const list = declarator?.getChild("ParameterList");
    const parameters = (list ? childrenOf(list) : []).flatMap((each) =>
      this.#declarations.in(each),
    );
    const hasThis = owner && !this.#staticFunctions.includes(name);
    const fields = hasThis ? this.#declarations.fieldsOf(owner, "this->") : [];
    return `__PAGE_CALL(${id})${this.#register([...parameters, ...fields], definition, id)}`;
  }

  declared(declaration: Node): string {
    const variables = this.#declarations.in(declaration);
    if (variables.length === 0) return "";
    const around = functionAround(declaration);
    const id = around ? this.#functionIds.get(around.from) : 0;
    if (id === undefined || this.#isJumpedOver(declaration)) return "";
    return this.#register(variables, declaration, id);
  }

  #lambda({ parent }: Node): Callable {
    const holder = parent?.name === "InitDeclarator" && parent.getChild("Identifier");
    return { name: holder ? this.syntax.text(holder) : "lambda" };
  }

  #named(definition: Node, declarator?: Node): Callable {
    const parts = this.syntax
      .text(declarator?.firstChild ?? definition)
      .split("(")[0]
      ?.split("::");
    const name =
      parts
        ?.at(-1)
        ?.trim()
        .replace(/^operator$/, "operator()") || "function";
    const struct = definition.parent?.name === "FieldDeclarationList" && definition.parent.parent;
    return { name, owner: struct ? this.#declarations.typeName(struct) : parts?.at(-2)?.trim() };
  }

  /** No jump may enter the scope of a variable's guard. */
  #isJumpedOver({ name, from, parent }: Node): boolean {
    if (!parent || name === "ForRangeLoop") return false;
    if (parent.name === "CaseStatement" || parent.parent?.name === "SwitchStatement") return true;
    const isInScope = (at: number) => at > from && at < parent.to;
    return this.#jumps.some((jump) => isInScope(jump.to) && !isInScope(jump.from));
  }

  #register(variables: Variable[], declaration: Node, functionId: number): string {
    const line = this.syntax.line(declaration);
    const end = (declaration.getChild("CompoundStatement")?.from ?? declaration.to - 1) + 1;
    const spanned = this.syntax.source.slice(declaration.from, end).split("\n");
    const lines = spanned.map((_, index) => line + index);
    if (!this.isChosen(lines, functionId === 0)) return "";
    const macro = functionId === 0 ? "__PAGE_GLOBAL" : "__PAGE_LOCAL";
    return variables
      .filter(({ dimensions, type }) => dimensions.length <= 2 && !/^(void|FILE)$/.test(type))
      .map((variable) => {
        const id = this.#variableId(variable, functionId, line);
        return id < MOST_VARIABLES ? `${macro}(${id},${this.#place(variable)})` : "";
      })
      .join("");
  }

  #variableId({ path }: Variable, functionId: number, line: number): number {
    const name = path.replace("->", ".").replaceAll(OWN_SUFFIX, "");
    const id = this.variables.findIndex(
      (each) => each.name === name && each.function === functionId,
    );
    return id >= 0 ? id : this.variables.push({ name, function: functionId, line }) - 1;
  }

  /** The fields of a `__page_place`. */
  #place({ path, dimensions, type }: Variable): string {
    const indexed = (times: number) => path + "[0]".repeat(times);
    const lengths = [0, 1].map((index) => {
      if (dimensions[index] === "array") return `__PAGE_LENGTH(${indexed(index)})`;
      return dimensions[index] ? "__PAGE_POINTER" : "__PAGE_ABSENT";
    });
    const macro = this.#declarations.isStructOfInts(type) ? "__PAGE_INT_STRUCT" : "__PAGE_ITEM";
    return `(const void*)&${path},${lengths},${macro}(${indexed(dimensions.length)})`;
  }
}

function functionAround({ parent }: Node): Node | undefined {
  if (!parent) return undefined;
  if (parent.name === "LambdaExpression") return parent;
  const outer = functionAround(parent);
  if (parent.name !== "FunctionDefinition") return outer;
  // In a function's body, what parses as a definition is a loop macro, unless it is a method.
  return outer && parent.parent?.name !== "FieldDeclarationList" ? outer : parent;
}
