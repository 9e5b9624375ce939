// Compiles C and C++ to WebAssembly, and finds the line behind an address.

import type { Command, Tree } from "@yowasp/clang";
import type { Assets, RunResult, Runtime } from "../runtime.ts";
import { loadBinary } from "./wasi.ts";

const HEADERS =
  "algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib cstring ctime deque fstream " +
  "functional iomanip iostream iterator limits list map memory numeric optional queue random set sstream stack " +
  "string tuple unordered_map unordered_set utility vector";

/** What solutions expect of GCC's library. libc++ has a `__gcd` of its own, for unsigned numbers. */
const EVERYTHING = `#pragma once
${HEADERS.split(" ")
  .map((name) => `#include <${name}>`)
  .join("\n")}
#define __gcd gcd
`;

const FLAGS = [
  // Without optimisation a run is ten times slower.
  "-O1 -w -DONLINE_JUDGE -DBOJ -I. -fno-color-diagnostics",
  // A bad index traps, and the line tables say where.
  "-gline-tables-only -fsanitize=array-bounds -fsanitize-trap=array-bounds",
  // With the stack first, overflowing it traps too.
  "-Wl,-z,stack-size=8388608 -Wl,--stack-first -Wl,--max-memory=1073741824",
].join(" ");
const CPP_FLAGS =
  "-std=gnu++20 -fno-exceptions -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
const CODE_SECTION = 10;

export async function startClang(assets: Assets): Promise<Runtime<Uint8Array<ArrayBuffer>>> {
  const { runClang, runLLVM } =
    await assets.import<Record<"runClang" | "runLLVM", Command>>("bundle.js");
  await runLLVM(undefined, {}, { fetchProgress() {} });

  async function call(tool: Command, words: string, files: Tree) {
    let said = "";
    const decoder = new TextDecoder();
    const listen = (bytes: Uint8Array | null) => {
      said += bytes ? decoder.decode(bytes, { stream: true }) : "";
    };
    const options = { stdout: listen, stderr: listen, decodeASCII: false, synchronously: true };
    try {
      return { made: await tool(words.split(" "), files, options), said };
    } catch (error) {
      return { said: said || String(error) };
    }
  }

  return {
    async compile(source, language) {
      const [name, compiler] =
        language === "c" ? ["main.c", "clang -std=gnu11"] : ["main.cpp", `clang++ ${CPP_FLAGS}`];
      const files = { [name]: source, bits: { "stdc++.h": EVERYTHING } };
      const { made, said } = await call(
        runClang,
        `${compiler} ${FLAGS} ${name} -o main.wasm`,
        files,
      );
      if (made) return { build: made["main.wasm"] as Uint8Array<ArrayBuffer> };
      const line = (said.match(/main\.c\w*:(\d+):\d+: (fatal )?error/) ??
        said.match(/main\.c\w*:(\d+)/))?.[1];
      return { error: { message: said, line: line ? Number(line) : undefined } };
    },

    load: loadBinary,

    async explain(binary, _request, result: RunResult & { addresses?: number[] }) {
      const { addresses } = result;
      if (!addresses?.length) return result;
      const offsets = addresses.map((address) => address - codeStart(binary)).join(" ");
      const { said } = await call(runLLVM, `symbolizer --obj=main.wasm ${offsets}`, {
        "main.wasm": binary,
      });
      const line = said.match(/main\.c\w*:([1-9]\d*)/)?.[1];
      return line ? { ...result, lines: [Number(line)] } : result;
    },
  };
}

/** Stack traces count from the start of the file, and line tables from the start of the code. */
function codeStart(binary: Uint8Array): number {
  for (let at = 8; at < binary.length; ) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = binary[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}
