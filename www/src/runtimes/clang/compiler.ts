// One call of Clang: its flags, its files and its diagnostics.

import type { Command, Tree } from "@yowasp/clang";
import EVERYTHING from "../../../../crates/blizzard-cli/include/bits/stdc++.h?raw";
import type { Assets, Prepared } from "../runtime.ts";
import { masked } from "../source.ts";
import { FAILURE_IMPORTS } from "./crashes.ts";
import { openingIncludes } from "./includes.ts";
import LIBRARY_CHECKS from "./library-checks.h?raw";
import { MOST_RESERVED_BYTES, STACK_BYTES } from "./memory.ts";
import PRELUDE from "./prelude.h?raw";
import { TRACE_FLAGS, TRACE_HEADERS } from "./trace-headers.ts";

export const COMPILER = "Clang 22";

export type Binary = Uint8Array<ArrayBuffer>;

export interface Unit {
  source: string;
  standard: "gnu11" | "gnu++17" | "gnu++20";
  /** Whether `bits/stdc++.h` comes first, though the source does not ask for it. */
  includesEverything?: boolean;
  /** Whether the source has what traced-variables.ts inserts. */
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
  /** The compiler itself failed, without a word about the program. */
  hasCrashed?: boolean;
  diagnostics: Diagnostic[];
}

export type Compiler = (unit: Unit) => Promise<Attempt>;

export interface Clang {
  compile: Compiler;
  /** Compiles the unit's opening includes for later units, unless that is done. */
  precompile(unit: Unit): Promise<Prepared | undefined>;
}

const FLAGS = [
  // Without optimisation a run is ten times slower.
  "-O1 -DONLINE_JUDGE -DBOJ -Iinclude",
  // Much that GCC only warns of is an error by default in Clang. repairs.ts reads these warnings.
  "-Wno-everything -Wformat -ferror-limit=0 -fno-color-diagnostics -fno-spell-checking",
  "-Wsizeof-array-argument -Wsizeof-pointer-memaccess -Wsizeof-pointer-div",
  // For argument-order.ts.
  "-Wunsequenced",
  // Where behaviour is undefined, do as GCC tends to, and keep endless loops.
  "-fno-finite-loops -fwrapv -fno-strict-aliasing",
  // The judge fills the unset variables that it can find. No other may be zero by luck.
  "-ftrivial-auto-var-init=pattern -ftrivial-auto-var-init-max-size=64",
  // Each of these checks calls crashes.ts with its line, whatever the browser's stack traces hold.
  "-fsanitize=array-bounds,integer-divide-by-zero,null,return -fno-sanitize-recover=all",
  "-fsanitize-ignorelist=unchecked.txt",
  // For prelude.h.
  "-fsanitize-coverage=bb,no-prune,trace-pc",
  // For clock().
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
];

const LINKER_FLAGS = [
  // For crashes.ts and prelude.h.
  "-Wl,--allow-undefined-file=imports.txt",
  "-Wl,--wrap=vfscanf,--wrap=fgets,--wrap=fgetc,--wrap=fclose,--wrap=sbrk",
  // With the stack first, overflowing it traps.
  `-Wl,-z,stack-size=${STACK_BYTES},--stack-first,--max-memory=${STACK_BYTES + MOST_RESERVED_BYTES}`,
  "-Wl,--export=__stack_pointer,--export=fflush",
  // The linker only warns of a call with the wrong signature, and makes it trap.
  "-Wl,--fatal-warnings",
  // clock(), and printf of a long double.
  "-lwasi-emulated-process-clocks -lc-printscan-long-double",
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

/** The precompiled header's part in a list of includes. Its lines are those of the program. */
const THROUGH_HEADER = /\d+:\nIn file included from \S*opening\.h:/g;

const FILES = {
  "prelude.h": PRELUDE,
  ...TRACE_HEADERS,
  "imports.txt": FAILURE_IMPORTS.join("\n"),
  "unchecked.txt": "src:/usr/*\n",
  include: {
    bits: { "stdc++.h": EVERYTHING },
    __assert: LIBRARY_CHECKS,
    // libc++ includes this to learn what to do when one of its checks fails.
    __assertion_handler: "#define _LIBCPP_ASSERTION_HANDLER(text) __page_check_failed(text)\n",
  },
};

/** What a precompiled header must share with the programs that use it. */
function driverFor({ source, standard }: Unit): string[] {
  // The library cannot unwind. Ignoring exceptions lets a program run until it throws one.
  const exceptions = /\b(try|throw)\b/.test(masked(source))
    ? "-fignore-exceptions"
    : "-fno-exceptions";
  const [driver, ...own] =
    standard === "gnu11" ? ["clang", ...C_FLAGS] : ["clang++", exceptions, ...CPP_FLAGS];
  return [`${driver} -std=${standard}`, ...FLAGS, ...own];
}

/** Units with the same key can share a precompiled header. C's headers are quick without one. */
function headerKey(unit: Unit): string | undefined {
  const includes = openingIncludes(unit.source);
  if (!includes || unit.standard === "gnu11" || unit.includesEverything) return undefined;
  return [...driverFor(unit), includes].join(" ");
}

function joined(chunks: Binary[]): Binary {
  const all = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    all.set(chunk, at);
    at += chunk.length;
  }
  return all;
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

/** A precompiled header is its key, a zero byte, and what Clang made. */
function splitHeader(prepared: Prepared): { key: string; binary?: Binary } {
  const end = prepared.indexOf(0);
  return {
    key: new TextDecoder().decode(prepared.subarray(0, end)),
    binary: prepared.subarray(end + 1),
  };
}

const openingFile = ({ source }: Unit) => ({ "opening.h": `${openingIncludes(source)}\n` });

export async function loadClang(assets: Assets, prepared?: Prepared): Promise<Clang> {
  const { runClang, runLLVM } =
    await assets.import<Record<"runClang" | "runLLVM", Command>>("bundle.js");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  /** Only the latest is kept, since it takes up to 20 MB. It has no binary if it did not compile. */
  let header = prepared && splitHeader(prepared);

  async function call(command: string[], files: Tree) {
    const printed: Binary[] = [];
    const messages: Binary[] = [];
    const into = (chunks: Binary[]) => (bytes: Uint8Array | null) => {
      if (bytes) chunks.push(bytes.slice());
    };
    const streams = { stdout: into(printed), stderr: into(messages) };
    const options = { ...streams, decodeASCII: false, synchronously: true };
    let made: Tree | undefined;
    let failure: unknown;
    try {
      made = await runClang(command.join(" ").split(" "), { ...FILES, ...files }, options);
    } catch (error) {
      failure = error;
    }
    return {
      made,
      failure,
      printed: joined(printed),
      text: new TextDecoder().decode(joined(messages)),
    };
  }

  const clang: Clang = {
    async precompile(unit) {
      const key = headerKey(unit);
      if (!key || key === header?.key) return undefined;
      // Printed, since the library copies a whole file for every 4 KB that is added to it.
      const command = [...driverFor(unit), "-include prelude.h -x c++-header opening.h -o -"];
      const { made, printed } = await call(command, openingFile(unit));
      const whole = made && joined([new TextEncoder().encode(`${key}\0`), printed]);
      header = whole ? splitHeader(whole) : { key };
      return whole;
    },

    async compile(unit) {
      const file = unit.standard === "gnu11" ? "main.c" : "main.cpp";
      const kept = header?.key === headerKey(unit) ? header?.binary : undefined;
      const precompiled = kept && { ...openingFile(unit), "opening.pch": kept };
      const tracing = unit.isTraced ? TRACE_FLAGS : [];
      const command = [
        ...driverFor(unit),
        precompiled ? "-include-pch opening.pch" : "-include prelude.h",
        ...tracing,
        ...(unit.includesEverything ? ["-include bits/stdc++.h"] : []),
        // Printed, like the header above: an object file holds every zero of the global arrays.
        `-c ${file} -o -`,
      ];
      const compiled = await call(command, { ...precompiled, [file]: unit.source });
      const linking = [...driverFor(unit), ...tracing, "main.o -o main.wasm", ...LINKER_FLAGS];
      const linked = compiled.made && (await call(linking, { "main.o": compiled.printed }));
      const { made, failure } = linked ?? compiled;
      const text = compiled.text + (linked?.text ?? "");
      const hasCrashed = !made && !/error: /.test(text);
      if (precompiled && !made && (hasCrashed || /error: .*opening\.pch/.test(text))) {
        // A header that was damaged in storage is no fault of the program.
        header = undefined;
        return clang.compile(unit);
      }
      const output = hasCrashed
        ? `${text}\nclang: error: the compiler failed: ${failure}`
        : text.replace(THROUGH_HEADER, "");
      const binary = made?.["main.wasm"] as Binary | undefined;
      return { binary, hasCrashed, diagnostics: parseDiagnostics(output, unit.source) };
    },
  };
  return clang;
}
