// The browser's own stack holds a few thousand calls, which is fewer than a judge's.

import type { RunRequest } from "./runtime.ts";

export const DEEP_RECURSION = "deep recursion";
/** Up to N=9 with 100 casts. Thousands of nested calls for so few numbers are calls without end. */
const LONGEST_TINY_INPUT = 600;

/** Each engine has its own words for it. */
export const isStackOverflow = (error: unknown) =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

/** Whether `error` is the browser's overflow, in a recursion that a judge's stack might hold. */
export const mayFitJudgesStack = (error: unknown, { input }: RunRequest) =>
  isStackOverflow(error) && input.length > LONGEST_TINY_INPUT;
