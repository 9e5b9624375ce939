// Runs a compiled program once.

import { WASI } from "@bjorn3/browser_wasi_shim";
import { Halt, Recorder } from "../recorder.ts";
import type { RunRequest, RunResult } from "../runtime.ts";
import { DEEP_RECURSION, mayFitJudgesStack } from "../stack.ts";
import { TraceLimit } from "../trace-writer.ts";
import { failureImports, Thrown, toCrash, Unsupported } from "./crashes.ts";
import type { Executable, Exports } from "./executable.ts";
import { openFiles } from "./files.ts";
import { MemoryLimit, STACK_BYTES } from "./memory.ts";

/** Compiled code has no loops to count, only basic blocks. About so many make a turn of a loop. */
const BLOCKS_A_TURN = 8;

class OutOfTime extends Error {}

/** Gets what the program has printed and its C library still holds. */
function flush(exports: Exports): void {
  // The stack may be full, and nothing on it will run again.
  exports.__stack_pointer.value = STACK_BYTES / 2;
  try {
    exports.fflush(0);
  } catch {
    // A program that has overwritten the library's memory loses the rest of its output.
  }
}

export async function execute(
  executable: Executable,
  request: RunRequest,
  moreImports?: (memory: () => WebAssembly.Memory) => WebAssembly.ModuleImports,
): Promise<RunResult> {
  const { source } = executable;
  const recorder = new Recorder();
  const files = openFiles(request, (output, text) => recorder.write(output, text));
  const environment = (request.environment ?? []).map((it) => it.join("="));
  const system = new WASI(["main"], environment, files, { debug: false });
  let turns = 0;
  const checkLimits = (blocks: number) => {
    turns += blocks / BLOCKS_A_TURN;
    if (turns >= (request.mostTurns ?? Infinity) || performance.now() > deadline)
      throw new OutOfTime();
  };
  const memory = () => exports.memory;
  const limit = new MemoryLimit(memory, source);
  const exports: Exports = await executable.begin({
    wasi_snapshot_preview1: system.wasiImport,
    env: {
      ...failureImports(memory, source),
      checkLimits,
      grow: limit.grow,
      ...moreImports?.(memory),
    },
  });
  const deadline = performance.now() + request.limit;

  try {
    const status = system.start({ exports }) & 0xff;
    limit.atEnd();
    if (status !== 0) recorder.crash(`(exit status: ${status})`);
  } catch (error) {
    if (error instanceof Halt) return recorder.result;
    // The stack grows down to address 0, so a full one has a negative pointer.
    const isStackFull = exports.__stack_pointer.value < 0;
    flush(exports);
    const { stderr } = recorder.result;
    const isAtLimit = error instanceof OutOfTime || error instanceof TraceLimit;
    const crash = isAtLimit ? undefined : toCrash(error, stderr, isStackFull);
    if (!crash) recorder.timeOut();
    else if (crash instanceof Unsupported) recorder.result.unsupported = crash.message;
    else if (mayFitJudgesStack(error, request)) recorder.result.unsupported = DEEP_RECURSION;
    else if (crash instanceof Thrown && /\bcatch\s*\(/.test(source))
      recorder.result.unsupported = "catching a C++ exception";
    else recorder.crash(`${/[^\n]$/.test(stderr) ? "\n" : ""}${crash.message}`, crash.line);
  } finally {
    executable.end();
  }
  if (request.mostTurns !== undefined) recorder.result.turns = turns;
  return { ...recorder.result, megabytes: limit.bytes / 2 ** 20 };
}
