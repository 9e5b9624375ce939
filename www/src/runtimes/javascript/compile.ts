// Turns a script or an ES module into the source of a function, which takes the globals.

import { type AnyNode, type ImportDeclaration, type Program, parse } from "acorn";
import type { Compiled } from "../runtime.ts";
import { holders } from "./holders.ts";
import { instrumentRules } from "./instrument.ts";
import { objectionsTo } from "./judges-version.mjs";
import { isNodeModule } from "./node/names.ts";
import { lastLineOf, lineOf } from "./nodes.ts";
import { redeclarations } from "./redeclarations.ts";
import { type Rule, rewrite } from "./rewrite.ts";
import { traceRules } from "./trace-rules.ts";

export interface Build {
  /** An async function. Its free names are Node's globals, `__guard`, `__seen`, `__held`, `__trace` and `__import`. */
  code: string;
  isModule: boolean;
  lineCount: number;
  /** To be rewritten again for a trace. */
  source: string;
}

type ParseError = SyntaxError & { pos: number; loc?: { line: number } };

const MISPLACED_AWAIT =
  "await is only valid in async functions and the top level bodies of modules";

/** As Node does, takes it for a module only if it is no script. */
function parseEither(source: string): Program {
  const options = { ecmaVersion: "latest", locations: true, preserveParens: true } as const;
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    let tree: Program;
    try {
      tree = parse(source, { ...options, sourceType: "module" });
    } catch (asModule) {
      throw (asModule as ParseError).pos > (asScript as ParseError).pos ? asModule : asScript;
    }
    // A module has no `require`, so this is a script with an `await` outside any async function.
    const isScript =
      /\brequire\s*\(/.test(source) && !tree.body.some(({ type }) => /^(Import|Export)/.test(type));
    if (isScript) throw Object.assign(asScript as ParseError, { message: MISPLACED_AWAIT });
    return tree;
  }
}

function bindings(node: ImportDeclaration): string {
  const { source, specifiers } = node;
  const module = `__import(${source.raw})`;
  const names = specifiers.map((it) => {
    if (it.type !== "ImportSpecifier") return `const ${it.local.name} = ${module};`;
    const key = it.imported.type === "Identifier" ? it.imported.name : it.imported.value;
    return `const ${it.local.name} = __import(${source.raw}, ${JSON.stringify(key)});`;
  });
  return `__line = ${lineOf(node)}; ${module}; ${names.join(" ")}`;
}

const isImport = (node: AnyNode) => node.type === "ImportDeclaration";

/** Imports move to the top, and exports go, since nothing imports a solution. */
const modules: Rule = (text, node) => {
  switch (node.type) {
    case "Program":
      return `${node.body.filter(isImport).map(bindings).join("")}\n${text}`;
    case "ImportDeclaration":
    case "ExportAllDeclaration":
      return ";";
    case "ExportNamedDeclaration":
      return node.declaration ? text.replace("export", `__line = ${lineOf(node)};`) : ";";
    case "ExportDefaultDeclaration": {
      const isNamed = "id" in node.declaration && node.declaration.id;
      const start = `__line = ${lineOf(node)}; ${isNamed ? "" : "__kept ="}`;
      return `${text.replace(/^export\s+default/, start)};`;
    }
    case "MetaProperty":
      return node.meta.name === "import" ? "__import.meta" : text;
    case "ImportExpression":
      return node.source.type === "Literal" && isNodeModule(String(node.source.value))
        ? `Promise.resolve(${node.source.raw}).then(__import.namespace)`
        : text;
    default:
      return text;
  }
};

export function compile(text: string, isTraced = false): Compiled<Build> {
  const source = text.replace(/^#!/, "//");
  let tree: Program;
  try {
    tree = parseEither(source);
  } catch (error) {
    return { error: { message: String(error), line: (error as ParseError).loc?.line } };
  }
  const isModule = tree.sourceType === "module";
  const body = rewrite(source, tree, [
    redeclarations,
    modules,
    holders,
    ...(isTraced ? traceRules(tree) : []),
    ...instrumentRules(),
  ]);
  const code = `async function () ${body}`;
  try {
    new Function(`return ${code}`);
  } catch (error) {
    // The source is valid, so this engine is too old for it, or the rewriting is at fault.
    return { error: { message: String(error), isUnsupported: true } };
  }
  const objections = objectionsTo(parse, source, isModule);
  return {
    build: { code, isModule, lineCount: lastLineOf(tree), source },
    // Neither the browser's engine nor its edition of the language has a name that we can ask for.
    compilation: { version: "JavaScript", objections },
  };
}
