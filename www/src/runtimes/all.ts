// Every runtime, for the sandbox's worker and for the tests.

import { startClang } from "./clang/runtime.ts";
import { startJavaScript } from "./javascript/runtime.ts";
import type { RuntimeName } from "./languages.ts";
import { startPython } from "./python/runtime.ts";
import type { StartRuntime } from "./runtime.ts";

export const START: Record<Exclude<RuntimeName, "java">, StartRuntime<unknown>> = {
  python: startPython,
  javascript: startJavaScript,
  clang: startClang,
};
