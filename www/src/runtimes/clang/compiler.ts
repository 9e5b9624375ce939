// One call of Clang: its flags, its files and its diagnostics.

import type { Command } from "@yowasp/clang";
import EVERYTHING from "../../../../crates/blizzard-cli/include/bits/stdc++.h?raw";
import type { Assets } from "../runtime.ts";
import { FAILURE_IMPORTS } from "./crashes.ts";
import PRELUDE from "./prelude.h?raw";
import { TRACE_FLAGS, TRACE_HEADERS } from "./trace-headers.ts";
import { STACK_BYTES } from "./wasi.ts";

export type Binary = Uint8Array<ArrayBuffer>;

export interface Unit {
  source: string;
  standard: "gnu11" | "gnu++17" | "gnu++20";
  /** Whether `bits/stdc++.h` comes first, though the source does not ask for it. */
  includesEverything?: boolean;
  /** Whether the source has what watches.ts inserts. */
  isTraced?: boolean;
}

/** An error or a warning. */
export interface Diagnostic {
  isError: boolean;
  isFromLinker: boolean;
  message: string;
  /** With its excerpts and notes. */
  text: string;
  /** Where it points in the source, unless it points into a header. */
  at?: number;
}

export interface Attempt {
  binary?: Binary;
  diagnostics: Diagnostic[];
}

export type Compiler = (unit: Unit) => Promise<Attempt>;

const FLAGS = [
  // Without optimisation a run is ten times slower.
  "-O1 -DONLINE_JUDGE -DBOJ -Iinclude -include prelude.h",
  // Much that GCC only warns of is an error by default in Clang. repairs.ts reads format warnings.
  "-Wno-everything -Wformat -ferror-limit=0 -fno-color-diagnostics -fno-spell-checking",
  // Where behaviour is undefined, do as GCC tends to: keep endless loops, start scalars at zero.
  "-fno-finite-loops -fwrapv -fno-strict-aliasing",
  "-ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8",
  // Each of these checks calls crashes.ts with its line, whatever the browser's stack traces hold.
  "-fsanitize=array-bounds,integer-divide-by-zero,null,return -fno-sanitize-recover=all",
  "-fsanitize-ignorelist=unchecked.txt -Wl,--allow-undefined-file=imports.txt",
  // For prelude.h.
  "-fsanitize-coverage=bb,no-prune,trace-pc",
  "-Wl,--wrap=vfscanf,--wrap=fgets,--wrap=fgetc,--wrap=fclose",
  // With the stack first, overflowing it traps.
  `-Wl,-z,stack-size=${STACK_BYTES},--stack-first,--max-memory=${2 ** 30}`,
  "-Wl,--export=__stack_pointer,--export=fflush",
  // The linker only warns of a call with the wrong signature, and makes it trap.
  "-Wl,--fatal-warnings",
  // clock(), and printf of a long double.
  "-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks -lc-printscan-long-double",
];

const C_FLAGS = [
  // With GCC, the exit status of a `void main` is whatever a register happens to hold.
  "-Werror=main-return-type",
  // For gcc.ts.
  "-Wgnu-folding-constant",
];

const CPP_FLAGS = [
  "-Werror=return-mismatch -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  // libstdc++ keeps what C++17 removed.
  ...["AUTO_PTR", "BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"].map(
    (feature) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${feature}`,
  ),
];

const FILES = {
  "prelude.h": PRELUDE,
  ...TRACE_HEADERS,
  "imports.txt": FAILURE_IMPORTS.join("\n"),
  "unchecked.txt": "src:/usr/*\n",
  include: {
    bits: { "stdc++.h": EVERYTHING },
    // libc++ includes this to learn what to do when one of its checks fails.
    __assertion_handler: "#define _LIBCPP_ASSERTION_HANDLER(text) __page_check_failed(text)\n",
  },
};

function commandFor(
  { source, standard, includesEverything, isTraced }: Unit,
  file: string,
): string[] {
  // The library cannot unwind. Ignoring exceptions lets a program run until it throws one.
  const exceptions = /\b(try|throw)\b/.test(source) ? "-fignore-exceptions" : "-fno-exceptions";
  const [driver, ...own] =
    standard === "gnu11" ? ["clang", ...C_FLAGS] : ["clang++", exceptions, ...CPP_FLAGS];
  if (isTraced) own.push(...TRACE_FLAGS);
  if (includesEverything) own.push("-include bits/stdc++.h");
  return [driver, `-std=${standard} ${file} -o main.wasm`, ...FLAGS, ...own].join(" ").split(" ");
}

/** Clang counts columns in bytes. */
function offsetOf(source: string, line: number, column: number): number {
  const lines = source.split(/(?<=\n)/);
  const before = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return lines.slice(0, line - 1).join("").length + decoder.decode(before).length;
}

function parseDiagnostics(output: string, source: string): Diagnostic[] {
  return output.split(/^(?=\S+ (?:fatal error|error|warning): )/m).flatMap((text) => {
    const [, place = "", kind, message] =
      text.match(/^(\S+) (?:fatal )?(error|warning): (.*)/) ?? [];
    if (!message) return [];
    const [, line, column] = place.match(/^main\.\w+:(\d+):(\d+)/) ?? [];
    const at = line ? offsetOf(source, Number(line), Number(column)) : undefined;
    const isError = kind === "error";
    const isFromLinker = place.includes("wasm-ld");
    return { isError, isFromLinker, message, text: text.replace(/^\d+ .* generated\.\n/m, ""), at };
  });
}

export async function loadCompiler(assets: Assets): Promise<Compiler> {
  const { runClang, runLLVM } =
    await assets.import<Record<"runClang" | "runLLVM", Command>>("bundle.js");
  await runLLVM(undefined, {}, { fetchProgress() {} });

  return async (unit) => {
    let output = "";
    let binary: Binary | undefined;
    const decoder = new TextDecoder();
    const listen = (bytes: Uint8Array | null) => {
      output += bytes ? decoder.decode(bytes, { stream: true }) : "";
    };
    const options = { stdout: listen, stderr: listen, decodeASCII: false, synchronously: true };
    const file = unit.standard === "gnu11" ? "main.c" : "main.cpp";
    try {
      const files = { ...FILES, [file]: unit.source };
      binary = (await runClang(commandFor(unit, file), files, options))?.["main.wasm"] as Binary;
    } catch (error) {
      if (!/error: /.test(output)) output += `\nclang: error: the compiler failed: ${error}`;
    }
    return { binary, diagnostics: parseDiagnostics(output, unit.source) };
  };
}
