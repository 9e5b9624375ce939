// Finds code whose result depends on the order of its side effects. GCC evaluates a call's arguments
// from right to left, and Clang from left to right.

import type { Diagnostic } from "./compiler.ts";
import { childrenOf, findAll, type Node, Syntax } from "./syntax.ts";

/** Stands for the input among the names of variables. */
const INPUT = "cin";
const READS_INPUT = /^(cin|scanf|getchar(_unlocked)?|getc|fgetc|fgets|fread|getline)$/;
const CHANGES_CONTAINER = /(\.|->)\s*((push|pop|emplace)\w*|insert|erase|clear|resize|assign)$/;

/** The variables that some code uses, and those of them that it changes. */
interface Effects {
  used: string[];
  changed: string[];
}

const merged = (all: Effects[]): Effects => ({
  used: [...new Set(all.flatMap((it) => it.used))],
  changed: [...new Set(all.flatMap((it) => it.changed))],
});

class Program {
  readonly #definitions: Node[];
  readonly #known = new Map<Node, Effects>();
  /** The names that are declared outside every function. */
  readonly #globals: string[];
  /** Macros such as `#define gc getchar`. */
  readonly #readers: string[];

  constructor(private readonly syntax: Syntax) {
    this.#definitions = findAll(syntax.root, /^FunctionDefinition$/);
    const declarations = childrenOf(syntax.root).filter((it) => it.name === "Declaration");
    this.#globals = [INPUT, ...declarations.flatMap(this.#declaredBy)];
    const macros = [...syntax.source.matchAll(/^\s*#\s*define\s+(\w+)(.*)/gm)];
    this.#readers = macros.flatMap(([, name = "", body = ""]) =>
      body.split(/\W/).some((word) => READS_INPUT.test(word)) ? name : [],
    );
  }

  effectsOf(node: Node): Effects {
    const used = this.#namesIn(node).map((name) =>
      READS_INPUT.test(name) || this.#readers.includes(name) ? INPUT : name,
    );
    const targets = findAll(node, /^(Assignment|Update)Expression$/);
    const changed = [...targets.flatMap(this.firstName), ...used.filter((it) => it === INPUT)];
    const calls = findAll(node, /^CallExpression$/).flatMap((call) => this.#effectsOfCall(call));
    return merged([{ used, changed }, ...calls]);
  }

  /** Whether a function of that name takes a reference or an array there, and so reads it later. */
  isPassedByAddress(call: Node, index: number): boolean {
    return this.#calledBy(call).some((it) => this.#addressesOf(it)[index]);
  }

  readonly firstName = (node: Node) => this.#namesIn(node).slice(0, 1);
  readonly #declaredBy = (declaration: Node) =>
    childrenOf(declaration)
      .filter((it) => !it.name.endsWith("Specifier"))
      .flatMap(this.firstName);

  #namesIn(node: Node): string[] {
    return findAll(node, /^Identifier$/).map((it) => this.syntax.text(it));
  }

  #calledBy(call: Node): Node[] {
    // A method is known by its name alone.
    const name = call.firstChild && this.syntax.text(call.firstChild).match(/\w+$/)?.[0];
    return this.#definitions.filter((it) => this.syntax.text(it).match(/(\w+)\s*\(/)?.[1] === name);
  }

  /** For each parameter that is not a copy, its name. */
  #addressesOf(definition: Node): (string | undefined)[] {
    const [list] = findAll(definition, /^ParameterList$/);
    return (list ? findAll(list, /ParameterDeclaration$/) : []).map((it) =>
      /[&*[]/.test(this.syntax.text(it)) ? this.firstName(it)[0] : undefined,
    );
  }

  #effectsOfCall(call: Node): Effects[] {
    if (call.firstChild && CHANGES_CONTAINER.test(this.syntax.text(call.firstChild)))
      return [{ used: [], changed: this.firstName(call) }];
    const values = argumentsOf(call);
    return this.#calledBy(call).map((definition) => {
      const { used, changed } = this.#effectsOfBody(definition);
      const own = findAll(definition, /Declaration$/).flatMap(this.#declaredBy);
      const passed = this.#addressesOf(definition).flatMap((name, index) =>
        name && changed.includes(name) && values[index] ? this.firstName(values[index]) : [],
      );
      const isGlobal = (name: string) =>
        (this.#globals.includes(name) && !own.includes(name)) || isStatic(name);
      const isStatic = (name: string) =>
        new RegExp(`\\bstatic\\b[^;(]*\\b${name}\\b`).test(this.syntax.text(definition));
      return { used: used.filter(isGlobal), changed: [...changed.filter(isGlobal), ...passed] };
    });
  }

  #effectsOfBody(definition: Node): Effects {
    if (!this.#known.has(definition)) {
      this.#known.set(definition, merged([])); // For a recursion.
      this.#known.set(definition, this.effectsOf(definition));
    }
    return this.#known.get(definition) as Effects;
  }
}

const argumentsOf = ({ lastChild }: Node) =>
  lastChild ? childrenOf(lastChild).filter((it) => /^\w/.test(it.name)) : [];

/** A call with an argument that changes what another one uses, as in `cast(read(), read())`. */
function findConflict(source: string): number | undefined {
  const syntax = new Syntax(source);
  const program = new Program(syntax);
  // Constructors have such lists too.
  const calls = findAll(syntax.root, /^ArgumentList$/).flatMap((list) => list.parent ?? []);
  return calls.find((call) => {
    const effects = argumentsOf(call)
      .filter((it, index) => it.name !== "Identifier" || !program.isPassedByAddress(call, index))
      // It runs later, if at all.
      .filter((it) => it.name !== "LambdaExpression")
      .map((it) => program.effectsOf(it));
    return effects.some((one) =>
      effects.some((other) => one !== other && one.changed.some((it) => other.used.includes(it))),
    );
  })?.from;
}

/** The offset of the first such place. */
export function findOrderDependence(source: string, diagnostics: Diagnostic[]): number | undefined {
  const unsequenced = diagnostics.find(({ message }) => message.endsWith("[-Wunsequenced]"));
  return unsequenced?.at ?? findConflict(source);
}
