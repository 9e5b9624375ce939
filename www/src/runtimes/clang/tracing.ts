// Builds a program that reports its lines, calls and variables, and writes its trace.

import type { RunRequest, TracedResult } from "../runtime.ts";
import { TraceWriter } from "../trace-writer.ts";
import type { Binary, Compiler, Unit } from "./compiler.ts";
import type { Executable } from "./executable.ts";
import { instrument } from "./instrument.ts";
import { Syntax } from "./syntax.ts";
import { type Choice, TracedVariables } from "./traced-variables.ts";
import { execute } from "./wasi.ts";

/** The parser can misread a declaration, so a build that fails is tried with fewer variables. */
export async function buildTraced(
  compile: Compiler,
  unit: Unit,
): Promise<{ binary: Binary; source: string; tracedVariables: TracedVariables } | undefined> {
  const syntax = new Syntax(unit.source);
  const refused = new Set<number>();
  const choices: Choice[] = [
    () => true,
    (lines) => !lines.some((line) => refused.has(line)),
    (lines, isGlobal) => isGlobal && !lines.some((line) => refused.has(line)),
  ];
  const tried = new Set<string>();
  for (const choice of choices) {
    const tracedVariables = new TracedVariables(syntax, choice);
    const source = instrument(syntax, tracedVariables);
    if (tried.has(source)) continue;
    tried.add(source);
    const { binary, diagnostics } = await compile({ ...unit, source, isTraced: true });
    if (binary) return { binary, source, tracedVariables };
    // An error inside a header names the program's line in a note.
    for (const { text } of diagnostics.filter(({ isError }) => isError))
      for (const [, line] of text.matchAll(/^main\.\w+:(\d+):/gm)) refused.add(Number(line));
  }
  return undefined;
}

export async function runTraced(
  executable: Executable,
  tracedVariables: TracedVariables,
  request: RunRequest,
  mostLines: number,
): Promise<TracedResult> {
  const writer = new TraceWriter(mostLines);
  const functionIds = tracedVariables.functionNames.map((name) => writer.functionId(name));
  const variableIds = tracedVariables.variables.map(({ name, function: owner, line }) =>
    writer.variableId(name, functionIds[owner] ?? 0, owner === 0 ? line : undefined),
  );
  let openCalls = 0;
  const result = await execute(executable, request, (memory) => ({
    step: (line: number) => writer.line(line),
    call(id: number) {
      openCalls++;
      writer.call(functionIds[id] ?? 0);
    },
    return() {
      openCalls--;
      writer.return();
    },
    set(id: number, address: number, count: number) {
      const words = new Int32Array(memory().buffer, address, count);
      writer.set(variableIds[id] ?? 0, words);
    },
  }));
  // An exit, a crash or a limit leaves calls under way.
  for (; openCalls > 0; openCalls--) writer.return();
  return { ...result, trace: writer.finish() };
}
