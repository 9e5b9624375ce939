// The reader, timed as whole runs of the command.

import { blizzard, generated, median, report, saved } from "./tools.ts";

function timeOf(text: string, status: number): number {
  const file = saved("input.txt", text);
  const runs = Array.from({ length: 5 }, () => blizzard("solve", file));
  if (runs.some((run) => run.status !== status)) throw new Error(runs[0]?.stderr);
  return median(runs.map((run) => run.seconds * 1000));
}

export function reading(): void {
  const [large, small] = [1001, 317].map((size) => timeOf(generated("random", size, 1), 0)) as [
    number,
    number,
  ];
  report(
    "Reading and solving 1001×1001",
    `${large.toFixed(0)} ms, ${(large / small).toFixed(1)}× N=317`,
    ["under 100 ms", large < 100],
  );
  const refusals = {
    "a header past the limits": "1001 100000\n",
    "17 MiB of text": "1 ".repeat(17 << 19),
  };
  for (const [name, text] of Object.entries(refusals)) {
    const time = timeOf(text, 2);
    report(`Refusing ${name}`, `${time.toFixed(0)} ms`, ["under 1 s", time < 1000]);
  }
}
