// Writes gcc-names.json, by asking the installed g++ which names each of its headers declares.
// Run it with `npx tsx www/tests/runtimes/clang-gcc-names.ts`, then `npm run format`.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const HEADERS = `algorithm array bitset cassert cctype chrono climits cmath complex cstddef cstdint
  cstdio cstdlib cstring ctime deque fstream functional iomanip iostream istream iterator limits
  list map memory numeric ostream queue random set sstream stack string tuple unordered_map
  unordered_set utility vector assert.h ctype.h limits.h malloc.h math.h memory.h stdbool.h
  stdint.h stdio.h stdlib.h string.h time.h unistd.h bits/stdc++.h`.split(/\s+/);

const gcc = (flag: string, input: string) =>
  spawnSync("g++", ["-std=gnu++17", "-w", "-fno-diagnostics-show-caret", flag, "-xc++", "-"], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, LC_ALL: "C" },
  });

/** A namespace clashes with anything else of its name, so each error is a declared name. */
function declaredBy(header: string): string[] {
  const include = `#include <${header}>\n`;
  const words = new Set(gcc("-E", include).stdout.match(/\b[a-z]\w*/g));
  const probes = [...words].map(
    (word) =>
      `#ifndef ${word}\nnamespace ${word} {}\nnamespace std { namespace ${word} {} }\n#endif\n`,
  );
  const isName = (probe: string) => !KEYWORDS.has(probe.split(/\s/)[1] ?? "");
  const { stderr } = gcc("-fsyntax-only", include + probes.filter(isName).join(""));
  const names = new Set(stderr.match(/(?<=error: 'namespace )[\w:]+(?= \{ \}' (redecl|confl))/g));
  return [...names].filter((name) => !name.startsWith("std::") || !names.has(name.slice(5)));
}

const KEYWORDS = new Set(
  `alignas alignof and asm auto bool break case catch char char16_t char32_t class const const_cast
  constexpr continue decltype default delete do double dynamic_cast else enum explicit extern false
  float for friend goto if inline int long mutable namespace new noexcept not nullptr operator or
  private protected public register reinterpret_cast return short signed sizeof static static_assert
  static_cast struct switch template this thread_local throw true try typedef typeid typename typeof
  union unsigned using virtual void volatile wchar_t while xor bitand bitor compl export`.split(
    /\s+/,
  ),
);

const headersOf = new Map<string, string[]>();
for (const header of HEADERS)
  for (const name of declaredBy(header))
    if (!/f(32|64|128)|_(l|r|v)$/.test(name))
      headersOf.set(name, [...(headersOf.get(name) ?? []), header]);

const groups: Record<string, string> = {};
for (const [name, headers] of headersOf) {
  const key = headers.join(" ");
  groups[key] = groups[key] ? `${groups[key]} ${name}` : name;
}
writeFileSync(
  new URL("../../src/runtimes/clang/gcc-names.json", import.meta.url),
  `${JSON.stringify(groups, null, 2)}\n`,
);
