// Rewrites code that GCC takes into code that means the same to Clang. No line moves.

import { parser } from "@lezer/cpp";
import { applyEdits, type Edit, insertion, masked } from "../source.ts";
import type { Diagnostic, Unit } from "./compiler.ts";
import { gccDeclares, missesGccName } from "./gcc.ts";

/** Ends the program's own names, where libc++ or musl has taken them. */
export const OWN_SUFFIX = "__own";

const CLASH =
  /^(?:reference to|call to|redefinition of|conflicting types for|(?:static )?declaration of) '(\w+)'/;
const LINK_CLASH = /^(symbol type mismatch|function signature mismatch|duplicate symbol): (\w+)$/;
/** An include, which keeps its text, or else a name with what selects it. */
const NAME = /#\s*include.*|(\.|(?<!-)->|\bstd\s*::)?\s*\b(\w+)/g;
const CLEARED_ARRAY = /^(\w+).*\] *(=? *\{(?:[ {},0]|false)*\})$/;

function declaredMembers(source: string): Set<string> {
  const members = new Set<string>();
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (name === "FieldIdentifier" && node.parent?.name !== "FieldExpression")
        members.add(source.slice(from, to));
    },
  });
  return members;
}

function clashingName(
  source: string,
  { isError, isFromLinker, message, text }: Diagnostic,
): string | undefined {
  if (isFromLinker) {
    const [, kind, name] = message.match(LINK_CLASH) ?? [];
    // A call to an undeclared function of the library can have the wrong signature too.
    const isDefined = new RegExp(`\\b${name}\\s*\\([^()]*\\)\\s*\\{`).test(masked(source));
    return kind !== "function signature mismatch" || isDefined ? name : undefined;
  }
  return isError && /^\/usr\/\S+ note: /m.test(text) ? message.match(CLASH)?.[1] : undefined;
}

/** Renames what clashes with the library here but not with GCC's, such as a global `queue`. */
function renameClashes(source: string, diagnostics: Diagnostic[]): Edit[] {
  const clashes = diagnostics
    .flatMap((diagnostic) => clashingName(source, diagnostic) ?? [])
    .filter((name) => !gccDeclares(name, source));
  if (clashes.length === 0) return [];
  const members = declaredMembers(source);
  return [...masked(source).matchAll(NAME)].flatMap(
    ({ 0: token, 1: selector, 2: name = "", index }) => {
      const isOwn = !selector || (!selector.startsWith("std") && members.has(name));
      return isOwn && clashes.includes(name) ? insertion(index + token.length, OWN_SUFFIX) : [];
    },
  );
}

/** `int a[n] = {0}` gains a second declarator, whose initialiser clears the array. */
function clearVariableArray(source: string, { message, at }: Diagnostic): Edit[] {
  if (at === undefined || !message.startsWith("variable-sized object may not")) return [];
  let declarator = parser.parse(source).resolveInner(at, 1);
  while (declarator.parent && declarator.name !== "InitDeclarator") declarator = declarator.parent;
  const type = declarator.parent?.firstChild?.name;
  const [, name, zeros] = source.slice(declarator.from, declarator.to).match(CLEARED_ARRAY) ?? [];
  if (!zeros || (type !== "PrimitiveType" && type !== "SizedTypeSpecifier")) return [];
  const text = `, *__${name} = (decltype(__${name}))__builtin_memset(${name}, 0, sizeof ${name})`;
  return [{ from: declarator.to - zeros.length, to: declarator.to, text }];
}

function giveMainAType(source: string, { message, at }: Diagnostic): Edit[] {
  const isBare = at !== undefined && /^main\b/.test(source.slice(at));
  return isBare && /type specifier is required/.test(message) ? [insertion(at, "int ")] : [];
}

/**
 * x86-64 passes every integer in 64 bits, so `printf("%lld", anInt)` works there. Here it would
 * print whatever lies beside the number. There `long` has 64 bits too, so `%lld` can read one.
 */
function fitFormat(source: string, { message, text, at }: Diagnostic): Edit[] {
  const types = message.match(/^format specifies type (.*) but the argument has type (.*?) \[/);
  const [, wanted = "", given = ""] = types ?? [];
  const isInteger = given.includes("*")
    ? /\blong \*'/.test(given)
    : /\b(int|long|short|bool)'/.test(given);
  if (at === undefined || !isInteger || /long long/.test(wanted) === /long long/.test(given))
    return [];
  // The excerpt underlines the specifier, and then the argument.
  const [, shown = "", marks = ""] = text.match(/^ *\d+ \| (.*)\n *\| (.*)/m) ?? [];
  const lineStart = source.lastIndexOf("\n", at) + 1;
  const line = source.slice(lineStart).split("\n", 1)[0] ?? "";
  const specifiers = (code: string) => [...code.matchAll(/(%[-+ \d]*)(z|l{0,2})[diu]/g)];
  const nth = specifiers(shown).findIndex(({ index }) => index === marks.indexOf("~"));
  const specifier = specifiers(line)[nth];
  if (!specifier) return [];
  const { 1: head = "", 2: length = "", index } = specifier;
  const from = lineStart + index + head.length;
  return [{ from, to: from + length.length, text: /long long/.test(given) ? "ll" : "" }];
}

/** The size of a pointer, taken by mistake for that of its array, is 8 on a judge. */
function widenPointer(source: string, { message, at }: Diagnostic): Edit[] {
  if (at === undefined || !/\[-Wsizeof-/.test(message)) return [];
  let node = parser.parse(source).resolveInner(at, 1);
  while (node.parent && !/^(Size[oO]f|Binary)Expression$/.test(node.name)) node = node.parent;
  // A division is reported at its operator.
  const size = node.name === "BinaryExpression" ? node.firstChild : node;
  const isSize = size && /^sizeof\b.*$/.test(source.slice(size.from, size.to));
  return isSize ? [{ from: size.from, to: size.to, text: "sizeof(double)" }] : [];
}

/** The next thing to try, if any of these diagnostics has a repair. */
export function repair(unit: Unit, diagnostics: Diagnostic[]): Unit | undefined {
  const { source, standard } = unit;
  const isC = standard === "gnu11";
  const repairs = [fitFormat, widenPointer, ...(isC ? [] : [clearVariableArray, giveMainAType])];
  const renames = renameClashes(source, diagnostics);
  const edits = renames.length
    ? renames
    : diagnostics.flatMap((diagnostic) => repairs.flatMap((mend) => mend(source, diagnostic)));
  // A template reports the same place once for each of its instances.
  const distinct = [...new Map(edits.map((edit) => [edit.from, edit])).values()];
  if (distinct.length) return { ...unit, source: applyEdits(source, distinct) };
  // libstdc++'s headers include others that libc++'s do not.
  const lacksHeader = diagnostics.some((diagnostic) => missesGccName(diagnostic, source));
  return lacksHeader && !isC && !unit.includesEverything
    ? { ...unit, includesEverything: true }
    : undefined;
}
