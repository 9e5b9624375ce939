// What `require` and `import` give.

import { Buffer } from "buffer/index.js";
import { dequal } from "dequal";
import EventEmitter from "events/events.js";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { createAssert } from "./assert.ts";
import { type Callback, type Context, errorWithCode } from "./context.ts";
import { createFs } from "./fs.ts";
import { FUNCTIONS_BY_MODULE, isNodeModule } from "./names.ts";
import { FOLDER } from "./process.ts";
import { createReadline } from "./readline.ts";
import type { Reader } from "./streams.ts";

const promisify =
  (call: Callback) =>
  (...values: unknown[]) =>
    new Promise((resolve, reject) =>
      call(...values, (error: unknown, result: unknown) =>
        error ? reject(error) : resolve(result),
      ),
    );

/** The library would ask a global `process` for the folder. */
const resolve = (...parts: string[]) => path.resolve(FOLDER, ...parts);
const relative = (from: string, to: string) => path.relative(resolve(from), resolve(to));

export function createRequire(
  context: Context,
  stdin: Reader,
  globals: { process: object; console: object },
): (name: string) => object {
  const { guard, loop } = context;
  const fs = createFs(context, stdin);
  const readline = createReadline();
  const assert = createAssert();
  const wait = (delay: number, value?: unknown) =>
    new Promise((done) => loop.timers.setTimeout(done, delay, value));
  const modules: Record<string, object> = {
    ...globals,
    assert,
    "assert/strict": assert.strict,
    buffer: { Buffer },
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    module: { createRequire: () => require },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    path: { ...path, resolve, relative },
    perf_hooks: { performance },
    readline,
    "readline/promises": readline.promises,
    timers: loop.timers,
    "timers/promises": { setTimeout: wait, setImmediate: (value?: unknown) => wait(0, value) },
    url: { URL, fileURLToPath: (url: string) => new URL(url).pathname },
    util: {
      format,
      formatWithOptions,
      inspect,
      promisify,
      isDeepStrictEqual: dequal,
      TextDecoder,
      TextEncoder,
    },
  };

  /** Only a call ends the run: editors add imports that are never used. */
  function withMissingFunctions(name: string, module: object): object {
    for (const key of FUNCTIONS_BY_MODULE.get(name.replace(/\/.*/, "")) ?? [])
      if (!(key in module)) Reflect.set(module, key, () => guard.lack(`${name}.${key}()`));
    return module;
  }
  for (const [name, module] of Object.entries(globals)) withMissingFunctions(name, module);

  function require(request: string): object {
    const name = request.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return withMissingFunctions(name, modules[name] as object);
    if (isNodeModule(request)) guard.lack(`require("${name}")`);
    throw errorWithCode("MODULE_NOT_FOUND", `Cannot find module '${request}'`);
  }
  return require;
}
