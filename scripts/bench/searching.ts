// `blizzard best`.

import init, { internal_sample } from "../../www/pkg/blizzard.js";
import { blizzard, generated, median, report, saved } from "./tools.ts";

function best(input: string, casts: number) {
  const { stderr, seconds } = blizzard("best", saved("board.in", input), `--casts=${casts}`);
  return {
    score: Number(stderr.match(/score (\d+)/)?.[1]),
    isProved: stderr.includes("proved best"),
    seconds,
  };
}

export async function searching(): Promise<void> {
  await init();
  for (const [casts, goal] of [
    [4, 53],
    [7, 91],
  ] as const) {
    const { score, isProved, seconds } = best(internal_sample(2), casts);
    report(
      `Sample 3's board, ${casts} casts`,
      `${score}, ${isProved ? "proved" : "not proved"}, ${seconds.toFixed(2)} s`,
      [String(goal), score === goal],
    );
  }
  const runs = [1, 2, 3, 4, 5].map((seed) => best(generated("random", 49, 1, seed), 100));
  const score = median(runs.map((run) => run.score));
  const slowest = Math.max(...runs.map((run) => run.seconds));
  report(
    "Full 49×49 boards, 100 casts, five seeds",
    `median ${score}, slowest ${slowest.toFixed(2)} s`,
    ["3,500 within 2 s", score >= 3500 && slowest <= 2],
  );
}
