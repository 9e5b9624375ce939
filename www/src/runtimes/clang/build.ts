// Compiles a program as the command's gcc or g++ would, or says whose fault it is that it fails.

import type { Compiled, CompileError, Language } from "../runtime.ts";
import { adapt } from "./adaptations.ts";
import type { Attempt, Binary, Compiler, Unit } from "./compiler.ts";
import { findVariableGlobalArray, isClangOnly } from "./gcc.ts";
import { OWN_SUFFIX, repair } from "./repairs.ts";

export interface Build {
  binary: Binary;
  /** What compiled in the end, after its repairs. */
  unit: Unit;
}

/** One repair can uncover the need for another. */
const MOST_REPAIRS = 5;
const MOST_ERRORS_SHOWN = 10;
const VARIABLE_GLOBAL_ARRAY = "in C, a const cannot be the size of a global array: use #define";

type Outcome = Attempt & { unit: Unit };

async function compileRepairing(compile: Compiler, first: Unit): Promise<Outcome> {
  for (let unit = first, repairs = 0; ; repairs++) {
    const attempt = await compile(unit);
    const repaired = repairs < MOST_REPAIRS && repair(unit, attempt.diagnostics);
    if (!repaired) return { ...attempt, unit };
    unit = repaired;
  }
}

const errorsOf = ({ diagnostics }: Outcome) => diagnostics.filter(({ isError }) => isError);

function toCompileError(outcome: Outcome): CompileError {
  const errors = errorsOf(outcome).slice(0, MOST_ERRORS_SHOWN);
  // Later errors may only follow from the first, so that one decides.
  const [first] = errors;
  const isUnsupported = !first || isClangOnly(first, outcome.unit);
  const text = isUnsupported ? (first?.message ?? "") : errors.map(({ text }) => text).join("");
  const line = first?.text.match(/^main\.\w+:(\d+):/m)?.[1];
  return {
    message: text.replaceAll(OWN_SUFFIX, ""),
    line: line ? Number(line) : undefined,
    isUnsupported,
  };
}

/** What is tried first, before any repair. */
export const firstUnit = (text: string, language: Language): Unit => ({
  source: adapt(text.replace(/\r\n?/g, "\n")),
  standard: language === "c" ? "gnu11" : "gnu++17",
});

export async function build(compile: Compiler, first: Unit): Promise<Compiled<Build>> {
  let outcome = await compileRepairing(compile, first);
  if (!outcome.binary && first.standard !== "gnu11") {
    const newer = await compileRepairing(compile, { ...outcome.unit, standard: "gnu++20" });
    // The standard with fewer errors is the one that the program was written for.
    if (errorsOf(newer).length < errorsOf(outcome).length) outcome = newer;
  }
  const array = findVariableGlobalArray(outcome.diagnostics, outcome.unit.source);
  if (array) {
    const text = array.text.replace(/warning: .*/, `error: ${VARIABLE_GLOBAL_ARRAY}`);
    outcome = { unit: outcome.unit, diagnostics: [{ ...array, isError: true, text }] };
  }
  const { binary, unit } = outcome;
  return binary ? { build: { binary, unit } } : { error: toCompileError(outcome) };
}
