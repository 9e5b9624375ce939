// The tasks behind `npm start`, `npm test` and the rest. Each installs what it needs.

import { buildCommand, buildSite } from "./build.js";
import { format, lint } from "./lint.js";
import { needBrowser, needLanguages, needOtherBrowsers, needPackages } from "./setup.js";
import { fail, run } from "./shell.js";

const [name = "", ...args] = process.argv.slice(2);

/** Every Rust and unit test, and the journeys in Chromium. Arguments pick among the journeys. */
function quickTests() {
  buildSite();
  needBrowser();
  if (process.env.CI) needLanguages();
  if (args.length === 0) {
    const crates = ["core", "judge", "cli"].flatMap((crate) => ["-p", `blizzard-${crate}`]);
    run("cargo", ["test", "--locked", ...crates]);
    run("vitest", ["run", "--root", "www", "tests/unit"]);
  }
  run("playwright", ["test", "--config", "www", "--grep-invert", "@slow", ...args]);
}

/** Every runtime in full, and the other browsers. */
function slowTests() {
  buildSite();
  buildCommand();
  needBrowser();
  needOtherBrowsers();
  if (process.env.CI) needLanguages();
  run("vitest", ["run", "--root", "www", "tests/runtimes"]);
  run("playwright", ["test", "--config", "www", "--grep", "@slow"]);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  site: buildSite,
  start() {
    buildSite();
    run("node", ["scripts/serve.js", ...args]);
  },
  build() {
    buildSite();
    buildCommand();
  },
  test: quickTests,
  "test:full"() {
    if (!args.includes("--only-slow")) quickTests();
    slowTests();
  },
  "check-install"() {
    process.env.USER_PATH = process.env.PATH;
    needPackages();
    run("tsx", ["scripts/check-install.ts"]);
  },
  record() {
    buildSite();
    run("vitest", ["run", "--root", "www", "tests/recording", ...args]);
  },
  lint,
  format,
  bench() {
    buildSite();
    buildCommand();
    needBrowser();
    run("tsx", ["scripts/bench/main.ts", ...args]);
  },
};

await (tasks[name] ?? fail(`The tasks are: ${Object.keys(tasks).join(", ")}.`))();
