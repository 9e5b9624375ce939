// Which runtime runs which language.

import type { Language } from "./runtime.ts";

export const RUNTIME_OF = {
  python: "python",
  javascript: "javascript",
  c: "clang",
  cpp: "clang",
  java: "java",
} as const satisfies Record<Language, string>;

export type RuntimeName = (typeof RUNTIME_OF)[Language];
