// Writes the judge's gcc-headers.tsv, by asking the judges' compilers what each header declares.
// With g++-11 and g++-12 installed, run `npx tsx scripts/gcc-headers.ts`. It takes some minutes.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const COMPILERS = ["g++-11", "g++-12"];
const TABLE = new URL("../crates/blizzard-judge/limits/gcc-headers.tsv", import.meta.url);
const LEGEND = `# What the headers of GCC 11 and 12 declare. Written by scripts/gcc-headers.ts.
# The header to add, the names, and every header that declares them. The first row lists all headers.
# name(): a function or a template. ~header: it only announces the name. ?header: in one version only.`;

const words = (text: string) => text.trim().split(/\s+/);

const HEADERS = words(`algorithm any array atomic bitset cassert cctype cerrno cfloat charconv
  chrono cinttypes climits clocale cmath complex csetjmp csignal cstdarg cstdbool cstddef cstdint
  cstdio cstdlib cstring ctime cwchar cwctype deque exception forward_list fstream functional
  initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map memory mutex
  new numeric optional ostream queue random ratio regex set sstream stack stdexcept streambuf string
  string_view thread tuple type_traits typeinfo unordered_map unordered_set utility valarray variant
  vector assert.h ctype.h float.h inttypes.h limits.h malloc.h math.h memory.h stdarg.h stdbool.h
  stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h bits/stdc++.h`);

const KEYWORDS = words(`alignas alignof and asm auto bitand bitor bool break case catch char
  char16_t char32_t class compl const const_cast constexpr continue decltype default delete do double
  dynamic_cast else enum explicit export extern false float for friend goto if inline int long
  mutable namespace new noexcept not nullptr operator or private protected public register
  reinterpret_cast return short signed sizeof static static_assert static_cast struct switch template
  this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void
  volatile wchar_t while xor`);

/** A program sees the last two as `std::`. */
const SCOPES = ["", "std::", "std::__cxx11::", "std::_V2::"];
/** The C library's variants of its functions, which would double the table, and a built-in type. */
const LEFT_OUT = /f(32|64|128)|_(l|r|v)$|^align_val_t$/;
/** Other macros are the operating system's, and a program may well have constants of their names. */
const STANDARD_MACRO =
  /^(assert|errno|offsetof|NULL|EOF|BUFSIZ|CHAR_BIT|CLOCKS_PER_SEC|INFINITY|NAN|M_PI|EXIT_\w+|(FLT|L?DBL)_(MAX|MIN|EPSILON)|([SU]?CHAR|U?SHRT|U?INT\d*|U?L?LONG|SIZE|RAND)_(MAX|MIN))$/;

/** Names that several parts of the library overload, under the header that people know them by. */
const USUAL_HEADERS = {
  cstddef: "size_t ptrdiff_t nullptr_t NULL",
  cstdio: "FILE",
  cstdlib: "abs",
  iterator: "begin end",
  utility: "swap move",
};

interface Declaration {
  isApplied: boolean;
  /** Where it is declared. */
  file: string;
  /** Not so for a class without its body. */
  isUsable: boolean;
}

function ask(compiler: string, flags: string, input: string) {
  const all = `-std=gnu++17 -w -fno-diagnostics-show-caret ${flags} -xc++ -`;
  const env = { ...process.env, LC_ALL: "C" };
  const run = spawnSync(compiler, words(all), { input, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (run.error) throw run.error;
  return run;
}

/** A namespace clashes with anything else of its name, so each error is a declared name. */
function declaredBy(compiler: string, header: string): Map<string, Declaration> {
  const include = `#include <${header}>\n`;
  const { stdout } = ask(compiler, "-E -dD", include);
  const probes = [...new Set(stdout.match(/\b([a-z]\w*|FILE\b)/g))]
    .filter((word) => !KEYWORDS.includes(word) && !LEFT_OUT.test(word))
    .map((it) => `#undef ${it}\n${SCOPES.map((scope) => `namespace ${scope}${it} {}`).join("")}`);
  const { stderr } = ask(compiler, "-fsyntax-only", include + probes.join("\n"));
  const clash =
    /error: 'namespace ([\w:]+) \{ \}' (?:redecl|confl).*\n(?:.* from .*\n)*(\S+?):\d.*? '(.*)'/g;
  const names = new Map<string, Declaration>();
  for (const [, name = "", file = "", declaration = ""] of stderr.matchAll(clash))
    names.set(name.replace(/::_\w+/, ""), {
      isApplied: /^template|\(/.test(declaration),
      file,
      isUsable: true,
    });
  for (const [, name = "", bracket] of ask(compiler, "-E -dM", include).stdout.matchAll(
    /^#define (\w+)(\(?)/gm,
  ))
    if (STANDARD_MACRO.test(name))
      names.set(name, { isApplied: !!bracket, file: "", isUsable: true });

  const types = [...names].filter(([name]) => stdout.match(`\\b${name.slice(5)}\\s*[;=]`));
  const uses = types
    .filter(([name]) => name.startsWith("std::") && !name.endsWith("_t"))
    .map(([name, { isApplied }]) => [name, `sizeof(${name}${isApplied ? "<int>" : ""})`] as const);
  const lines = uses.map(([, use], at) => `auto probe${at} = ${use};`);
  const errors = ask(compiler, "-fsyntax-only", include + lines.join("\n")).stderr;
  const unusable = [...errors.matchAll(/^<stdin>:(\d+):.*'sizeof' to incomplete type/gm)].map(
    ([, line]) => uses[Number(line) - 2]?.[0] ?? "",
  );
  for (const name of unusable) Object.assign(names.get(name) ?? {}, { isUsable: false });
  return names;
}

const answers = new Map(HEADERS.map((it) => [it, COMPILERS.map((gcc) => declaredBy(gcc, it))]));
const declarations = (header: string, name: string) =>
  answers.get(header)?.map((it) => it.get(name)) ?? [];
const sizeOf = (header: string) => answers.get(header)?.[0]?.size ?? 0;

/** The one that the standard names, as far as GCC's files say. */
function headerToAdd(name: string, usable: string[]): string {
  const all = usable.flatMap((it) => declarations(it, name).flatMap((it) => it?.file || []));
  const files = [...new Set(all)];
  const hints = [
    ...files.map((file) => `c${basename(file, ".h")}`),
    ...files.flatMap((file) => (/stl_(algo|heap)/.test(file) ? "algorithm" : [])),
    ...files.map((file) => basename(file)),
    ...files.flatMap((file) => readFileSync(file, "utf8").match(/(?<=@headername\{)\w+/) ?? []),
  ];
  const cost = (header: string) => sizeOf(header) + (header.endsWith(".h") ? 1000 : 0);
  const bySize = usable.toSorted((a, b) => cost(a) - cost(b));
  const own = name.replace("std::", "");
  const usual = Object.entries(USUAL_HEADERS).find(([, names]) => words(names).includes(own));
  return [usual?.[0] ?? own, ...hints, ...bySize].find((it) => usable.includes(it)) ?? "";
}

const rows = new Map<string, string[]>();
for (const name of new Set([...answers.values()].flat().flatMap((it) => [...it.keys()]))) {
  const declaring = HEADERS.filter((it) => declarations(it, name).some(Boolean));
  const full = declaring.filter((it) => declarations(it, name).some((it) => it?.isUsable));
  const usable = full.length > 0 ? full : declaring;
  const providers = declaring.flatMap((it) => {
    if (declarations(it, name).every(Boolean)) return usable.includes(it) ? it : `~${it}`;
    return usable.includes(it) ? `?${it}` : [];
  });
  const isApplied = declaring.some((it) => declarations(it, name).some((it) => it?.isApplied));
  const key = `${headerToAdd(name, usable)}\t${providers.join(" ")}`;
  rows.set(key, [...(rows.get(key) ?? []), isApplied ? `${name}()` : name]);
}
const lines = [...rows].map(([key, names]) => key.replace("\t", `\t${names.sort().join(" ")}\t`));
writeFileSync(TABLE, [LEGEND, `*\t*\t${HEADERS.join(" ")}`, ...lines.sort(), ""].join("\n"));
