// `blizzard check`: how long it takes, and how many unknown bugs it catches.

import { blizzard, program, report, STALE_TAIL, saved } from "./tools.ts";
import { WRONG_SOLUTIONS } from "./wrong-solutions.ts";

function check(name: string, source: string) {
  const { stdout, seconds } = blizzard("check", saved(name, source), "--json", "-j2");
  const result: { verdict: string; runs: number; consistent_with: string[] } = JSON.parse(stdout);
  return { ...result, seconds };
}

export function checking(): void {
  const wrong = check("wrong.py", program("right.py", STALE_TAIL));
  const isNamed = wrong.consistent_with.join() === "stale-tail";
  report(
    "A wrong Python solution, reduced and named",
    `${wrong.seconds.toFixed(1)} s, ${wrong.runs} runs`,
    ["10 s", isNamed && wrong.seconds <= 10],
  );
  const right = check("right.py", program("right.py"));
  report("A right Python solution passes", `${right.seconds.toFixed(1)} s, ${right.runs} runs`, [
    "30 s",
    right.verdict === "passed" && right.seconds <= 30,
  ]);
}

export function catching(): void {
  const results = Object.entries(WRONG_SOLUTIONS).map(([name, edit]) => ({
    name,
    ...check("wrong.js", program("right.js", edit)),
  }));
  const broken = results.find(({ verdict }) => verdict === "compile-error");
  if (broken) throw new Error(`"${broken.name}" does not compile`);
  const missed = results.filter(({ verdict }) => verdict === "passed");
  const misnamed = results.filter((result) => result.consistent_with.length > 0);
  report(
    "Wrong solutions outside the catalogue, caught",
    `${results.length - missed.length} of ${results.length}`,
  );
  for (const { name } of missed) report(`  missed: ${name}`, "");
  report("Of those, given a known mistake's name", String(misnamed.length));
  for (const { name, consistent_with } of misnamed) report(`  ${name}`, consistent_with.join());
}
