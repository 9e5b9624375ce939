// `process`, as on a judge that runs Linux.

import EventEmitter from "events/events.js";
import type { Context } from "./context.ts";
import { Readable, type Reader, Writable } from "./streams.ts";

export const FOLDER = "/solution";
export const FILE = `${FOLDER}/solution.js`;
const NANOSECONDS = 1e9;

const nanoseconds = () => Math.round(performance.now() * 1e6);

function hrtime([seconds, rest]: [number, number] = [0, 0]): number[] {
  const passed = nanoseconds() - seconds * NANOSECONDS - rest;
  return [Math.floor(passed / NANOSECONDS), passed % NANOSECONDS];
}

export function createProcess(context: Context, input: Reader) {
  const { recorder, guard, loop } = context;
  const stdin = Object.assign(new Readable(input, loop), { fd: 0 });
  let isExiting = false;
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: Object.assign(new Writable("stdout", context), { fd: 1 }),
    stderr: Object.assign(new Writable("stderr", context), { fd: 2 }),
    platform: "linux",
    version: "v20.0.0",
    versions: { node: "20.0.0" },
    argv: ["/usr/bin/node", FILE],
    execArgv: [],
    env: Object.fromEntries(context.request.environment ?? []),
    exitCode: undefined as number | undefined,
    cwd: () => FOLDER,
    openStdin: () => stdin.resume(),
    nextTick: loop.nextTick,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => performance.now() / 1000,
    exit(code?: number): never {
      process.exitCode = code ?? process.exitCode;
      if (!isExiting) {
        isExiting = true;
        process.emit("exit", process.exitCode ?? 0);
      }
      const status = Number(process.exitCode ?? 0) & 255;
      if (status && !recorder.result.stopped) recorder.crash(`(exit status: ${status})`);
      return guard.halt();
    },
  });
  return process;
}
