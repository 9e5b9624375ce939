// Compiles a program as the command's gcc or g++ would, or says whose fault it is that it fails.

import type { Compiled, CompileError, Language, Objection } from "../runtime.ts";
import { adapt } from "./adaptations.ts";
import { findOrderDependence } from "./argument-order.ts";
import {
  type Attempt,
  type Binary,
  COMPILER,
  type Compiler,
  type Diagnostic,
  type Unit,
} from "./compiler.ts";
import { findVariableGlobalArray, isClangOnly } from "./gcc.ts";
import { OWN_SUFFIX, repair } from "./repairs.ts";
import { mentionsWidening, widened } from "./widening.ts";

export interface Build {
  binary: Binary;
  /** What compiled in the end, after its repairs. */
  unit: Unit;
}

/** One repair can uncover the need for another. */
const MOST_REPAIRS = 5;
const MOST_ERRORS_SHOWN = 10;
const VARIABLE_GLOBAL_ARRAY = "in C, a const cannot be the size of a global array: use #define";
const ORDER_DEPENDENCE =
  "the result depends on the order of evaluation, which is another with GCC: split the statement";
const NARROW_TYPES = "this use of long or size_t, which have 64 bits on a judge";
const STANDARDS = { gnu11: "C11", "gnu++17": "C++17", "gnu++20": "C++20" };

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

/** An error inside a header names the program's line in a note. */
function lineOf({ text }: Diagnostic): number | undefined {
  const line = text.match(/^main\.\w+:(\d+):/m)?.[1];
  return line ? Number(line) : undefined;
}

function toCompileError(outcome: Outcome): CompileError {
  const errors = errorsOf(outcome).slice(0, MOST_ERRORS_SHOWN);
  // Later errors may only follow from the first, so that one decides.
  const [first] = errors;
  const isUnsupported = !first || isClangOnly(first, outcome.unit);
  const text = isUnsupported ? (first?.message ?? "") : errors.map(({ text }) => text).join("");
  return {
    message: text.replaceAll(OWN_SUFFIX, ""),
    line: first && lineOf(first),
    otherLines: errorsOf(outcome)
      .slice(1)
      .flatMap((error) => lineOf(error) ?? []),
    isUnsupported,
  };
}

function narrowUnit(text: string, language: Language): Unit {
  const source = adapt(text.replace(/\r\n?/g, "\n"));
  return { source, standard: language === "c" ? "gnu11" : "gnu++17" };
}

/** What is tried first, before any repair. */
export function firstUnit(text: string, language: Language): Unit {
  const unit = narrowUnit(text, language);
  return { ...unit, source: widened(unit.source) };
}

const unsupported = (message: string, line?: number) => ({
  error: { message, line, isUnsupported: true },
});

/** What a judge's GCC would say, of a program that compiled only as C++20. */
function objectionsTo(refused: Outcome): Objection[] {
  const error = errorsOf(refused).find((error) => !isClangOnly(error, refused.unit));
  if (!error) return [];
  const message = error.message.replaceAll(OWN_SUFFIX, "");
  return [
    { kind: "newer-language", needs: "C++20", judges: "C++17", message, line: lineOf(error) },
  ];
}

async function buildUnit(compile: Compiler, first: Unit): Promise<Compiled<Build>> {
  const asJudges = await compileRepairing(compile, first);
  let outcome = asJudges;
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
  const { binary, unit, diagnostics } = outcome;
  if (!binary) return { error: toCompileError(outcome) };

  const at = findOrderDependence(unit.source, diagnostics);
  if (at !== undefined) {
    const line = unit.source.slice(0, at).split("\n").length;
    return unsupported(`line ${line}: ${ORDER_DEPENDENCE}`, line);
  }
  const version = `${STANDARDS[unit.standard]} (${COMPILER})`;
  return { build: { binary, unit }, compilation: { version, objections: objectionsTo(asJudges) } };
}

export async function build(
  compile: Compiler,
  text: string,
  language: Language,
): Promise<Compiled<Build>> {
  const wide = await buildUnit(compile, firstUnit(text, language));
  if ("build" in wide || !mentionsWidening(wide.error.message)) return wide;
  const narrow = await buildUnit(compile, narrowUnit(text, language));
  return "build" in narrow ? unsupported(NARROW_TYPES, wide.error.line) : narrow;
}
