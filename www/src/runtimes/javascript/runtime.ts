// JavaScript, on the browser's own engine.

import { inspect } from "node-inspect-extracted";
import { Halt, Recorder } from "../recorder.ts";
import type { RunRequest, RunResult, Runtime, TracedRun } from "../runtime.ts";
import { DEEP_RECURSION, mayFitJudgesStack } from "../stack.ts";
import { type Build, compile } from "./compile.ts";
import { Guard } from "./guard.ts";
import { newerNamesIn } from "./library.ts";
import { SeenProxy } from "./memory.ts";
import { EventLoop } from "./node/event-loop.ts";
import { LIBRARIES, standInForNode } from "./node/globals.ts";
import { snapshot } from "./snapshot.ts";
import { Tracer } from "./tracer.ts";

type Solution = (...globals: unknown[]) => () => Promise<unknown>;

/** In case an engine never reports an unhandled rejection. */
const REJECTION_WAIT_MS = 100;

export async function startJavaScript(): Promise<Runtime<Build>> {
  return {
    compile: async (source) => compile(source),
    load: async (build) => load(build),
    trace: async (build) => trace(build),
  };
}

/** Gives a function that waits until every rejection so far has been reported. */
function onUnhandledRejection(report: (reason: unknown) => void): () => Promise<void> {
  let onMarker = () => {};
  // Firefox logs each of these, and an `Error` takes it longer than the run does.
  const marker = Symbol("the end of a run");
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    if (event.reason === marker) onMarker();
    else report(event.reason);
  };
  // They are reported in order, but at a time of the engine's choice.
  return () =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, REJECTION_WAIT_MS);
      onMarker = () => resolve(clearTimeout(timer));
      Promise.reject(marker);
    });
}

/** The engine's own, where no stand-in hides them. Saving all of a browser's would slow each run. */
function globalsNamedIn(source: string, standIns: object): unknown[] {
  const names = [...new Set(source.match(/\w+/g))].filter((it) => !Object.hasOwn(standIns, it));
  return names.map((name) => {
    try {
      return Reflect.get(globalThis, name);
    } catch {
      return undefined; // The sandbox refuses some, such as `caches`.
    }
  });
}

function trace({ source }: Build): TracedRun | undefined {
  const compiled = compile(source, true);
  if ("error" in compiled) return undefined;
  const run = load(compiled.build);
  return async (request, mostLines) => {
    let tracer!: Tracer;
    const result = await run(request, (guard) => (tracer = new Tracer(guard, mostLines)));
    return { ...result, trace: tracer.finish() };
  };
}

function load({ code, isModule, lineCount, source }: Build) {
  let solution: Solution | undefined;
  let restore: (() => boolean) | undefined;
  const newer = newerNamesIn(source);

  return async (
    request: RunRequest,
    startTracer?: (guard: Guard) => Tracer,
  ): Promise<RunResult> => {
    const recorder = new Recorder();
    const guard = new Guard(recorder, request, lineCount);
    const fail = (error: unknown) => {
      if (error instanceof Halt || guard.isOver) return;
      if (node.process.listenerCount("uncaughtException") > 0 && !isHandling) {
        isHandling = true;
        loop.attempt(() => node.process.emit("uncaughtException", error));
        isHandling = false;
        return;
      }
      const reason = error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
      if (mayFitJudgesStack(error, request)) recorder.result.unsupported = DEEP_RECURSION;
      else if (!recorder.result.stopped) recorder.crash(reason, guard.lineOf(error));
      guard.isOver = true;
    };
    let isHandling = false;
    const loop = new EventLoop(guard, fail);
    const node = standInForNode({ request, recorder, guard, loop }, isModule);
    const globals = {
      ...node.globals,
      Proxy: SeenProxy,
      __guard: guard,
      __seen: guard.seen,
      __held: guard.held,
      __trace: startTracer?.(guard),
    };
    restore ??= snapshot([...LIBRARIES, ...globalsNamedIn(source, globals), ...newer.flat()]);
    for (const [owner, name] of newer) Reflect.set(owner, name, undefined);
    solution ??= new Function(...Object.keys(globals), `return ${code}`) as Solution;
    const main = solution(...Object.values(globals));

    const rejectionsReported = onUnhandledRejection(fail);
    loop.attempt(() => main.call(node.globals.exports).catch(fail));
    await loop.run(request.limit);
    await rejectionsReported();
    loop.attempt(() => node.process.exit());
    guard.isOver = true;
    if (request.mostTurns !== undefined) recorder.result.turns = guard.turns;
    guard.held.length = 0;
    if (!restore()) recorder.result.isSpent = true;
    return recorder.result;
  };
}
