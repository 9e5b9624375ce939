// C and C++, compiled to WebAssembly by Clang.

import type { Assets, Prepared, RunResult, Runtime } from "../runtime.ts";
import { type Build, build, firstUnit } from "./build.ts";
import { type Clang, loadClang } from "./compiler.ts";
import { STACK_OVERFLOW } from "./crashes.ts";
import { Executable } from "./executable.ts";
import { instrument } from "./instrument.ts";
import { remembering } from "./remembering.ts";
import { Syntax } from "./syntax.ts";
import { buildTraced, runTraced } from "./tracing.ts";
import { Tracker } from "./tracker.ts";
import { execute } from "./wasi.ts";

/** An instrumented program is slower, and must still get as far as its crash. */
const CRASH_LIMIT_STRETCH = 10;

/** Whether a flood meets the output limit or the time limit first depends on the device. */
function ending({ stopped, stderr }: RunResult): string | undefined {
  return stopped === "crash" ? stderr.split("\n").at(-1) : stopped && "endless";
}

function blamedLines(tracker: Tracker, result: RunResult): number[] {
  if (result.stopped !== "crash") return tracker.repeatingLines();
  return ending(result) === STACK_OVERFLOW ? tracker.recursingLine() : tracker.currentLine();
}

export async function startClang(assets: Assets, prepared?: Prepared): Promise<Runtime<Build>> {
  // Loading takes seconds, and a sandbox that only runs a finished build never needs it.
  let loading: Promise<Clang> | undefined;
  const clang = () => {
    loading ??= loadClang(assets, prepared);
    return loading;
  };
  const compile = remembering(async (unit) => (await clang()).compile(unit));

  return {
    prepare: async (source, language) => (await clang()).precompile(firstUnit(source, language)),

    compile: (source, language) => build(compile, source, language),

    async load({ binary, unit }) {
      const executable = await Executable.of(binary, unit.source);
      return (request) => execute(executable, request);
    },

    async trace({ unit }) {
      const traced = await buildTraced(compile, unit);
      if (!traced) return undefined;
      const executable = await Executable.of(traced.binary, traced.source);
      return (request, mostLines) =>
        runTraced(executable, traced.tracedVariables, request, mostLines);
    },

    /** Runs an instrumented build, and believes it only if it stops in the same way. */
    async explain({ unit }, request, result) {
      const hasExited = /\(exit status: \d+\)$/.test(result.stderr);
      if (!result.stopped || result.lines || hasExited) return result;
      const source = instrument(new Syntax(unit.source));
      const { binary } = await compile({ ...unit, source });
      if (!binary) return result;

      const tracker = new Tracker();
      const limits = result.stopped === "crash" && {
        limit: request.limit * CRASH_LIMIT_STRETCH,
        mostTurns: undefined,
      };
      const executable = await Executable.of(binary, source);
      const again = await execute(executable, { ...request, ...limits }, () => tracker.imports);
      if (ending(again) !== ending(result)) return result;
      const lines = blamedLines(tracker, again);
      // A run that the page had to end comes without its output.
      const printed = result.stdout || result.stderr || result.outputFile ? result : again;
      return { ...printed, stopped: result.stopped, lines: lines.length ? lines : undefined };
    },
  };
}
