// How many wrong programs the default check passes, among mutants of right ones.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import initEngine, { solve } from "../../www/pkg/blizzard.js";
import initTools from "../../www/pkg/internal_tools.js";
import { root } from "../shell.js";
import { inputsOfCheck } from "./inputs.ts";
import { mutants } from "./mutation/mutants.ts";
import { type Case, compiled, passes } from "./mutation/runner.ts";
import { searchInputs } from "./mutation/search.ts";
import { report } from "./tools.ts";

/** The generators were mended against `tuning`, so only `fresh` tells how they do on new bugs. */
const SETS = ["tuning", "fresh"];
const SAMPLES = 4;
const TIMES_LONGER = 30;

function measure(set: string, check: Case[], search: Case[]): void {
  const folder = join(root, "scripts/bench/solutions", set);
  const missed = [];
  let all = 0;
  let wrong = 0;
  let subtle = 0;
  for (const file of readdirSync(folder).sort()) {
    const source = readFileSync(join(folder, file), "utf8");
    if (!passes(compiled(source), [...check, ...search])) throw new Error(`${file} is wrong`);
    for (const mutant of mutants(source)) {
      all++;
      const solution = compiled(mutant.source);
      const isCaught = !passes(solution, check);
      if (!isCaught && passes(solution, search)) continue;
      wrong++;
      if (passes(solution, check.slice(0, SAMPLES))) subtle++;
      if (!isCaught) missed.push(`${file}:${mutant.name}`);
    }
  }
  const share = (of: number) =>
    `${missed.length} of ${of}, ${((100 * missed.length) / of).toFixed(2)}%`;
  report(`${set}: mutants`, String(all));
  report(`${set}: wrong mutants that the check passes`, share(wrong), [
    "under 0.5% of 1,000 or more",
    wrong >= 1000 && missed.length < 0.005 * wrong,
  ]);
  report(`${set}: the same, of those that pass the samples`, share(subtle));
  for (const name of missed) report(`  ${name}`, "");
}

export async function catching(): Promise<void> {
  await Promise.all([initEngine(), initTools()]);
  const answered = (input: string) => ({ input, answer: solve(input) });
  const check = inputsOfCheck().map(answered);
  const search = searchInputs(TIMES_LONGER * check.length).map(answered);
  report("Inputs of the check, and of the search", `${check.length} and ${search.length}`);
  for (const set of SETS) measure(set, check, search);
}
