// Runs a JavaScript solution in this process: starting Node for every run would take hours.

import { nodesOf } from "./syntax.ts";

export interface Case {
  input: string;
  answer: number;
}

/** What the program prints, or nothing if it crashes or hangs. */
export type Solution = (input: string) => string | undefined;

/** The loop turns that count as a hang. A cascade may have a wave for every four cells. */
function patience(input: string): number {
  const [size = 0, casts = 0] = input.split(/\s/, 2).map(Number);
  return 10_000 + 50 * size ** 2 * (casts + size ** 2 / 4);
}

function withCountedLoops(source: string): string {
  const insertions = nodesOf(source).flatMap((node): [at: number, text: string][] => {
    if (!/^(For|While|DoWhile)/.test(node.type) || !("body" in node)) return [];
    const { start, end } = node.body as { start: number; end: number };
    return [
      [start, "{ if (--turnsLeft < 0) throw 0; "],
      [end, "}"],
    ];
  });
  return insertions
    .toSorted(([a], [b]) => b - a)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), source);
}

export function compiled(source: string): Solution {
  const body = `"use strict"; ${withCountedLoops(source)}`;
  const program = new Function("require", "console", "turnsLeft", body);
  return (input) => {
    let stdout = "";
    const log = (answer: unknown) => {
      stdout += `${answer}\n`;
    };
    try {
      program(() => ({ readFileSync: () => input }), { log }, patience(input));
      return stdout;
    } catch {
      return undefined;
    }
  };
}

export function passes(solution: Solution, cases: Case[]): boolean {
  return cases.every(({ input, answer }) => solution(input) === `${answer}\n`);
}
