// The names that a program finds in Node, made anew for each run.

import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { createConsole } from "./console.ts";
import type { Context } from "./context.ts";
import { createRequire } from "./modules.ts";
import { createProcess, FILE, FOLDER } from "./process.ts";
import { Readable, Reader, Writable } from "./streams.ts";

/** These outlive a run. */
export const LIBRARIES = [
  ...[Buffer, EventEmitter, path, Readable, Writable],
  ...[format, formatWithOptions, inspect, inspect.defaultOptions],
];

/** What compile.ts turns `import` into. */
function importing(require: (name: string) => object) {
  const take = (name: string, key = "default") => {
    const module = require(name);
    if (key === "default") return module;
    if (key in module) return Reflect.get(module, key);
    throw new SyntaxError(`The module '${name}' does not provide an export named '${key}'`);
  };
  return Object.assign(take, {
    namespace: (name: string) => ({ ...require(name), default: require(name) }),
    meta: { url: `file://${FILE}`, filename: FILE, dirname: FOLDER },
  });
}

export function standInForNode(context: Context, isModule: boolean) {
  const { request, loop } = context;
  const stdin = new Reader(request.input);
  const process = createProcess(context, stdin);
  const console = createConsole(process.stdout, process.stderr);
  const require = createRequire(context, stdin, { process, console });
  const shared = { process, console, Buffer, ...loop.timers, queueMicrotask: loop.queueMicrotask };
  const global = new Proxy(globalThis, {
    get: (real, key) => Reflect.get(Object.hasOwn(shared, key) ? shared : real, key),
    set: (real, key, value) => Reflect.set(real, key, value),
  });
  const module = { exports: {} };
  const ofScripts = {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __dirname: FOLDER,
    __filename: FILE,
  };
  const globals = {
    ...shared,
    ...(isModule ? { exports: undefined } : ofScripts),
    global,
    globalThis: global,
    // A worker's own `location` would silently ignore an assignment.
    location: undefined,
    __import: importing(require),
  };
  return { globals, process };
}
