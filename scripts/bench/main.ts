// `npm run bench` runs them all; `npm run bench -- page reading` runs some.

import { cpus } from "node:os";
import { fail } from "../shell.js";
import { catching } from "./catching.ts";
import { checking } from "./checking.ts";
import { engine } from "./engine.ts";
import { fixing } from "./fixing.ts";
import { growth } from "./growth.ts";
import { locating } from "./locating.ts";
import { memory } from "./memory.ts";
import { page } from "./page.ts";
import { reading } from "./reading.ts";
import { recent } from "./recent.ts";
import { searching } from "./searching.ts";

const benchmarks: Record<string, () => unknown> = {
  engine,
  searching,
  memory,
  reading,
  growth,
  page,
  recent,
  checking,
  catching,
  locating,
  fixing,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name}`);
  await (benchmarks[name] ?? fail(`The benchmarks are: ${Object.keys(benchmarks).join(", ")}.`))();
}
