// Every runtime, for the sandbox's worker and for the tests.

import { startClang } from "./clang/runtime.ts";
import { startJava } from "./java/runtime.ts";
import { startJavaScript } from "./javascript/runtime.ts";
import type { RuntimeName } from "./languages.ts";
import { startPython } from "./python/runtime.ts";
import type { StartRuntime } from "./runtime.ts";

export const START: Record<RuntimeName, StartRuntime<unknown>> = {
  python: startPython,
  javascript: startJavaScript,
  clang: startClang,
  java: startJava,
};
