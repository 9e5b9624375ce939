// The inputs of a default check. The benchmark of catching and the tests of the bindings share them.

import { solve } from "../../www/pkg/blizzard.js";
import { Check } from "../../www/src/engine/check.ts";

/** A check stops at the first failure, so a right program sees every input that any would. */
export function inputsOfCheck(): string[] {
  const source = { text: "", language: "javascript" } as const;
  const check = new Check({ source, rules: "boj", detectsRules: false });
  const inputs = [];
  let { jobs, description } = check.advance(undefined, 1);
  while (jobs[0] && !description) {
    const { id, task } = jobs[0].job;
    const input = task.kind === "run" && task.request.input;
    if (input) inputs.push(input);
    const outcome = input ? { ran: { stdout: `${solve(input)}\n`, stderr: "" } } : { compiled: {} };
    ({ jobs, description } = check.advance({ id, outcome }, 1));
  }
  if (description?.verdict !== "passed") throw new Error("the check fails right answers");
  return inputs;
}
