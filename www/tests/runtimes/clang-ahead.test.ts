// What is compiled ahead, or remembered, must change nothing but the wait.

import { expect, test } from "vitest";
import { firstUnit } from "../../src/runtimes/clang/build.ts";
import { loadClang } from "../../src/runtimes/clang/compiler.ts";
import { openingIncludes } from "../../src/runtimes/clang/includes.ts";
import { startClang } from "../../src/runtimes/clang/runtime.ts";
import { assetsIn, FOLDERS } from "./assets.ts";

/** Clang's files, with a list of the commands that it is given, but for those that link. */
function recordingAssets() {
  const assets = assetsIn(FOLDERS.clang);
  const commands = [];
  const recording = async (name) => {
    const { runClang, runLLVM } = await assets.import(name);
    const run = (command, ...rest) => {
      if (!command.includes("main.o")) commands.push(command);
      return runClang(command, ...rest);
    };
    return { runClang: run, runLLVM };
  };
  return { assets: { ...assets, import: recording }, commands };
}

test.each([
  ["#include <a>\n#include<b.h> // why\nint x;\n#include <c>", "#include <a>\n#include<b.h>"],
  ["/* #include <a>\n*/\n// #include <b>\n#include <c>\n", "\n\n\n#include <c>"],
  ['#define _CRT_SECURE_NO_WARNINGS\n#pragma GCC optimize("O3")\n#include <a>', "\n\n#include <a>"],
  ["#include <a>\n#define NDEBUG\n#include <cassert>", "#include <a>"],
  ["#pragma pack(1)\n#include <a>", ""],
  ["#if 0\n#include <a>\n#endif", ""],
  ["// goes on \\\n#include <a>", ""],
])("the opening includes of %j", (source, includes) => {
  expect(openingIncludes(source)).toBe(includes);
});

test("a precompiled header gives the same program and the same errors", async () => {
  const { assets, commands } = recordingAssets();
  const clang = await loadClang(assets);
  const head = "// 21611\n#include <cstdio>\n#include <utility>\nusing namespace std;\n";
  const [right, clashing, throwing, other] = [
    `${head}int main() { pair<int, int> a{1, 2}; printf("%d", a.second); }`,
    `${head}int a = missing; pair<void, int> b; int pair, c = pair;`,
    `${head}int main() { try { puts(""); } catch (int) {} }`,
    "#include <cstdio>\nint main() { std::pair<int, int> a; }",
  ].map((source) => firstUnit(source, "cpp"));
  const plain = [await clang.compile(right), await clang.compile(clashing)];
  expect(plain[0].binary).toBeDefined();
  expect(JSON.stringify(plain[1])).toContain("In file included from main.cpp:");

  const prepared = await clang.precompile(right);
  expect(await clang.precompile(clashing)).toBeUndefined();
  const ahead = [await clang.compile(right), await clang.compile(clashing)];
  expect(Buffer.compare(ahead[0].binary, plain[0].binary)).toBe(0);
  expect(ahead[1]).toEqual(plain[1]);
  expect((await clang.compile(throwing)).binary).toBeDefined();
  expect((await clang.compile(other)).binary).toBeUndefined();
  const usesHeader = commands.slice(-4).map((command) => command.includes("-include-pch"));
  expect(usesHeader).toEqual([true, true, false, false]);

  // On a later visit, as it was stored, cut short, or with its end overwritten.
  const blanked = prepared.slice().fill(0, prepared.length >> 1);
  for (const stored of [prepared, prepared.slice(0, 5000), blanked]) {
    commands.length = 0;
    const { binary, diagnostics } = await (await loadClang(assets, stored)).compile(right);
    expect(diagnostics).toEqual([]);
    expect(Buffer.compare(binary, plain[0].binary)).toBe(0);
    expect(commands[0]).toContain("-include-pch");
    expect(commands).toHaveLength(stored === prepared ? 1 : 2);
  }
});

test("a header that does not exist is still the program's error", async () => {
  const runtime = await startClang(assetsIn(FOLDERS.clang));
  const source = "\n#include <vectr>\nint main() {}";
  await runtime.prepare(source, "cpp");
  const { error } = await runtime.compile(source, "cpp");
  expect(error).toMatchObject({ line: 2, message: expect.stringContaining("'vectr' file not") });
});

test("only changed code is compiled, whatever came between", async () => {
  const { assets, commands } = recordingAssets();
  const runtime = await startClang(assets);
  const first = await runtime.compile("int main() { return 1; }", "cpp");
  await runtime.compile("int main(void) { return 2; }", "c");
  expect(commands).toHaveLength(2);
  const again = await runtime.compile("int main() { return 1; }", "cpp");
  expect(again.build.binary).toBe(first.build.binary);
  expect(commands).toHaveLength(2);
});
