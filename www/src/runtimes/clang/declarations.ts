// Finds the variables that a piece of source declares.

import { childrenOf, findAll, hasError, type Node, type Syntax } from "./syntax.ts";

export interface Variable {
  /** An expression for it, such as `n` or `game.board`. */
  path: string;
  /** From the outermost. */
  dimensions: ("array" | "pointer")[];
  /** The name of its items' type. */
  type: string;
}

const NAME = /^(Field|Scoped)?Identifier$/;
const STRUCT = /^(Struct|Class)Specifier$/;
/** The parser can take `queue<Cell> q` for two comparisons. */
const OF_TEMPLATE_TYPE = /^[\w:]+\s*<[\w\s:,<>*]+>[\s&]*(\w+(?:\s*,\s*\w+)*)\s*[;({=]/;

const isDeclarator = ({ name }: Node) => NAME.test(name) || /Declarator$/.test(name);

export class Declarations {
  /** The fields of each of the program's structs and classes, under each name that it has. */
  readonly #fields = new Map<string, Variable[]>();

  constructor(private readonly syntax: Syntax) {
    for (const struct of findAll(syntax.root, STRUCT)) {
      const members = struct.getChild("FieldDeclarationList")?.getChildren("FieldDeclaration");
      const fields = members
        ?.filter((member) => !member.getChild("static") && !member.getChild("BitfieldClause"))
        .flatMap((member) => this.#variables(member));
      if (fields) this.#fields.set(this.typeName(struct), fields);
    }
    for (const definition of findAll(syntax.root, /^TypeDefinition$/)) {
      const fields = this.#fields.get(this.#typeOf(definition));
      const alias = definition.getChildren("TypeIdentifier").at(-1);
      if (fields && alias) this.#fields.set(syntax.text(alias), fields);
    }
  }

  /** Of a declaration, a parameter or the head of a range loop. A struct gives its fields. */
  in(declaration: Node): Variable[] {
    return this.#variables(declaration).flatMap((variable) => {
      const isStruct = this.#fields.has(variable.type) && variable.dimensions.length === 0;
      return isStruct ? this.fieldsOf(variable.type, `${variable.path}.`) : variable;
    });
  }

  fieldsOf(type: string, prefix: string): Variable[] {
    return (this.#fields.get(type) ?? []).map((field) => ({ ...field, path: prefix + field.path }));
  }

  isStructOfInts(type: string): boolean {
    const isInt = ({ type, dimensions }: Variable) => type === "int" && dimensions.length === 0;
    return this.#fields.get(type)?.every(isInt) ?? false;
  }

  /** A struct without a name goes by its whole text. */
  typeName(type: Node): string {
    return this.syntax.text((STRUCT.test(type.name) && type.getChild("TypeIdentifier")) || type);
  }

  #typeOf(declaration: Node): string {
    const type = childrenOf(declaration).find(({ name }) =>
      /Type(Identifier|Specifier)?$|^(Struct|Class)Specifier$/.test(name),
    );
    return type ? this.typeName(type) : "";
  }

  #variables(declaration: Node): Variable[] {
    if (declaration.name === "ExpressionStatement") {
      const names = this.syntax.text(declaration).match(OF_TEMPLATE_TYPE)?.[1]?.split(",") ?? [];
      return names.map((name) => ({ path: name.trim(), dimensions: [], type: "" }));
    }
    const children = childrenOf(declaration);
    const hasNoAddress = children.some(({ name }) => name === "extern" || name === "register");
    const isLoop = declaration.name === "ForRangeLoop";
    if (hasNoAddress || (!isLoop && hasError(declaration))) return [];
    const type = this.#typeOf(declaration);
    // Elsewhere, a second name is a default value or the range of a loop.
    const declarators = children
      .filter(isDeclarator)
      .slice(0, /^(Field)?Declaration$/.test(declaration.name) ? undefined : 1)
      .filter(({ name }) => declaration.name !== "FieldDeclaration" || name !== "Identifier");
    const isParameter = /ParameterDeclaration$/.test(declaration.name);
    return declarators
      .flatMap((declarator) => this.#unwrap(declarator, []))
      .map(({ path, dimensions }) => ({
        path,
        type,
        dimensions: dimensions.map((kind, index) =>
          isParameter && index === 0 ? "pointer" : kind,
        ),
      }));
  }

  #unwrap(node: Node, dimensions: Variable["dimensions"]): Omit<Variable, "type">[] {
    if (NAME.test(node.name)) return [{ path: this.syntax.text(node), dimensions }];
    const inner = childrenOf(node).filter(isDeclarator);
    const first = (more: Variable["dimensions"]) =>
      inner[0] ? this.#unwrap(inner[0], [...more, ...dimensions]) : [];
    switch (node.name) {
      case "InitDeclarator":
      case "ReferenceDeclarator":
      case "ParenthesizedDeclarator":
        return first([]);
      case "ArrayDeclarator":
        return first(["array"]);
      case "PointerDeclarator":
        return first(["pointer"]);
      case "StructuredBindingDeclarator":
        return inner.flatMap((name) => this.#unwrap(name, []));
      case "FunctionDeclarator":
        return this.#isConstruction(node) ? first([]) : [];
      default:
        return [];
    }
  }

  /** The parser takes `vector<int> v(n)` for a function whose parameter has the type `n`. */
  #isConstruction(declarator: Node): boolean {
    const { parent } = declarator;
    if (parent?.name !== "Declaration" || parent.getChild("PrimitiveType")) return false;
    const parameters = declarator.getChild("ParameterList")?.getChildren("ParameterDeclaration");
    const isValue = (parameter: Node) =>
      parameter.firstChild?.name !== "PrimitiveType" &&
      !this.#fields.has(this.#typeOf(parameter)) &&
      !parameter.getChild("Identifier") &&
      !parameter.getChild("ReferenceDeclarator");
    return Boolean(parameters?.length && parameters.every(isValue));
  }
}
