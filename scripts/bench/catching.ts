// How many wrong solutions outside the catalogue the judge catches, with its usual seed.

import init, { InternalCheck, internal_adapt, type Report } from "../../www/pkg/internal_tools.js";
import { program, report } from "./tools.ts";
import { WRONG_SOLUTIONS } from "./wrong-solutions.ts";

/** In this process: starting Node for every run would take minutes. */
function judge(source: string): Report {
  const solution = new Function("require", "console", source);
  const check = new InternalCheck("boj", undefined, internal_adapt(source, "javascript"));
  for (let job = check.next_job(); job; job = check.next_job()) {
    const { input } = job;
    let stdout = "";
    const log = (answer: unknown) => {
      stdout += `${answer}\n`;
    };
    solution(() => ({ readFileSync: () => input }), { log });
    check.submit(job.id, { stdout, stderr: "" });
  }
  return check.report();
}

export async function catching(): Promise<void> {
  await init();
  if (judge(program("plain.js")).verdict !== "passed") throw new Error("the right solution fails");
  const results = Object.entries(WRONG_SOLUTIONS).map(([name, edit]) => ({
    name,
    ...judge(program("plain.js", edit)),
  }));
  const missed = results.filter(({ verdict }) => verdict === "passed");
  const named = results.filter(({ findings }) => findings.length > 0);
  report(
    "Wrong solutions outside the catalogue, caught",
    `${results.length - missed.length} of ${results.length}`,
  );
  for (const { name } of missed) report(`  missed: ${name}`, "");
  report("Of those, given a known mistake's name", String(named.length));
  for (const { name, findings } of named) report(`  ${name}`, findings.map(({ id }) => id).join());
}
