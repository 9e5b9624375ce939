// Finds the steps' functions in code that began as a starter.

import type { Step } from "../../pkg/internal_tools.js";
import { STEPS } from "./code.ts";

export interface StepFunction {
  step: Step;
  /** Its first and last line, from 1. */
  from: number;
  to: number;
  isEmpty: boolean;
}

const HEAD = new RegExp(`^\\s*(?:(?!return|while|if)\\w+ )+(${STEPS.join("|")})\\([^;]*(\\{.*)?$`);
/** What a starter's empty function holds. */
const FILLER = /^\s*(#.*|\/\/.*|global .*|pass|return (0|[Ff]alse);?|[{}])?\s*$/;
const STARTER_VARIABLE = /\b(index_of|indexOf)\[/;

/** All six, in the order of the steps. None if the code does not have the starter's shape. */
export function outlineOf(code: string): StepFunction[] {
  if (!STARTER_VARIABLE.test(code)) return [];
  const lines = code.split("\n");
  const found = new Map<string, StepFunction>();
  for (const [at, head] of lines.entries()) {
    const step = HEAD.exec(head)?.[1] as Step | undefined;
    if (!step || found.has(step)) continue;
    const isInside = (line: string) => FILLER.test(line) || line.search(/\S/) > head.search(/\S/);
    let end = at + 1;
    while (end < lines.length && isInside(lines[end] as string)) end++;
    // The comment above the next function belongs to that function.
    while (end > at + 1 && /^\s*(#|\/\/|$)/.test(lines[end - 1] as string)) end--;
    const onHead = head.match(/\{(.*?)\}?\s*$/)?.[1] ?? "";
    const isEmpty = [onHead, ...lines.slice(at + 1, end)].every((line) => FILLER.test(line));
    found.set(step, { step, from: at + 1, to: end, isEmpty });
  }
  return found.size === STEPS.length ? STEPS.flatMap((step) => found.get(step) ?? []) : [];
}
