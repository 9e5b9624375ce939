// Tells the errors that GCC would give too from those that only Clang and libc++ give.

import TABLE from "../../../../crates/blizzard-judge/limits/gcc-headers.tsv?raw";
import { masked } from "../source.ts";
import type { Diagnostic, Unit } from "./compiler.ts";

const ROWS = TABLE.split("\n").map((row) => {
  const [, names = "", providers = ""] = row.split("\t");
  return { names: names.replaceAll("()", "").split(" "), providers: providers.split(" ") };
});

/** The includes of `source` that make `name` visible with GCC's library, with the table's marks. */
function providersOf(name: string, source: string, isInStd = false): string[] {
  const code = masked(source);
  const included: string[] = code.match(/(?<=^\s*#\s*include\s*[<"])[^>"]+/gm) ?? [];
  const seesStd = isInStd || /\busing\s+namespace\s+std\b/.test(code);
  return ROWS.filter(
    ({ names }) => names.includes(name) || (seesStd && names.includes(`std::${name}`)),
  ).flatMap(({ providers }) =>
    providers.filter((it) => included.includes(it.replace(/^[~?]/, ""))),
  );
}

/** Whether a program's own `name` would meet the library's in every version of GCC. */
export const gccDeclares = (name: string, source: string): boolean =>
  providersOf(name, source).some((it) => !it.startsWith("?"));

const MISSING = [
  /(?:undeclared identifier|no template named|unknown type name) '(\w+)'/,
  /named '(\w+)' in (?:the global )?namespace/,
  /undefined template 'std::(\w+)/,
  /undefined symbol: (\w+)$/,
];

/** Whether an error is about a name that GCC's library has, as `__gcd` or through other headers. */
export function missesGccName({ message }: Diagnostic, source: string): boolean {
  const name = MISSING.map((form) => message.match(form)?.[1]).find(Boolean);
  if (!name) return false;
  const providers = providersOf(name, source, message.includes("'std"));
  return /^__(gcd|lg)$/.test(name) || providers.some((it) => !it.startsWith("~"));
}

const CLANG_ONLY = [
  // Headers, builtins and assembly.
  /^'(bits\/|ext\/|tr1\/|sys\/|\w+intrin\.h|execinfo\.h|termios\.h).*' file not found/,
  /only meant to be used on x86|wasm lacks|WASI lacks|not (currently )?supported|unknown builtin/,
  /(identifier|type name) '__(?!int\d)|^no member named '(_[A-Z]|__)|undefined symbol: (_|gets$)/,
  /^invalid (in|out)put constraint|^unknown register name/,
  // Arrays of variable length.
  /^fields must have a constant size|variably modified type/,
  // The limits of WebAssembly.
  /^the compiler failed|^array is too large/,
];

/** The program is one file, so a duplicate symbol is always a clash with this library. */
const OWN_LINK_ERROR = /^\S+ error: (?:(?!\/usr\/).*undefined symbol|.*undefined symbol: main$)/m;

/** Whether GCC may well take the code that Clang refuses with this error. */
export function isClangOnly(error: Diagnostic, { source, standard }: Unit): boolean {
  if (missesGccName(error, source)) return true;
  if (error.isFromLinker && !OWN_LINK_ERROR.test(error.text)) return true;
  if (CLANG_ONLY.some((form) => form.test(error.message))) return true;
  return (standard === "gnu11" ? isGnuC : isGnuCpp)(error, masked(source));
}

/** In C a `const` is no constant. Clang still takes it for a global array's size, and GCC does not. */
export function findVariableGlobalArray(
  diagnostics: Diagnostic[],
  source: string,
): Diagnostic | undefined {
  const code = masked(source);
  return diagnostics.find(({ message, at }) => {
    if (at === undefined || !message.startsWith("variable length array folded")) return false;
    const before = code.slice(0, at);
    const sizes = code.slice(at).match(/^\w+\s*((?:\[[^\]]*\]\s*)+)/)?.[1];
    const isConst = (name: string) => new RegExp(`\\bconst\\b[^;]*\\b${name}\\s*=`).test(before);
    const isGlobal = before.split("{").length === before.split("}").length;
    return isGlobal && sizes?.match(/\w+/g)?.some(isConst);
  });
}

function isGnuC({ message, text }: Diagnostic, source: string): boolean {
  // With a brace missing, the next function only seems to be nested.
  const isBalanced = source.split("{").length === source.split("}").length;
  const isNestedFunction = isBalanced && /^function definition is not allowed/.test(message);
  const isVoidUsedEarly = /conflicting types.*\n.*\bvoid\b[\s\S]*previous implicit/.test(text);
  return isNestedFunction || isVoidUsedEarly || /^return type of 'main'/.test(message);
}

function isGnuCpp({ message, text, at }: Diagnostic, source: string): boolean {
  const initialisesVariableArray = /^variable-sized object may not be initialized/.test(message);
  const sortsWithoutConst =
    at === undefined && /not marked const|would lose const/.test(text) && /__algorithm/.test(text);
  // On Linux, `int64_t` is `long`.
  const mixesLongs = /conflicting types for parameter.*long/.test(text) && /int64_t/.test(source);
  // GCC takes `void f(auto x)` in C++17 too.
  const hasAutoParameter = message.startsWith("'auto' not allowed in function prototype");
  return hasAutoParameter || initialisesVariableArray || sortsWithoutConst || mixesLongs;
}
