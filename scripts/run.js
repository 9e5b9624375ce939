// The tasks behind `npm start`, `npm test` and the rest. Each installs what it needs.

import { buildCommand, buildSite } from "./build.js";
import { format, lint } from "./lint.js";
import {
  needBrowser,
  needJdk,
  needLanguages,
  needOtherBrowsers,
  needPackages,
  needRust,
} from "./setup.js";
import { fail, run, runCargoBeside } from "./shell.js";

const [name = "", ...args] = process.argv.slice(2);
const TESTED_CRATES = ["core", "judge", "cli"].flatMap((crate) => ["-p", `blizzard-${crate}`]);

/** Every Rust and unit test, and the journeys in Chromium. Arguments pick among the journeys. */
async function quickTests() {
  needRust();
  needBrowser();
  if (process.env.CI) needLanguages();
  const journeys = ["test", "--config", "www", "--grep-invert", "@slow", ...args];
  if (args.length > 0) {
    buildSite();
    return run("playwright", journeys);
  }
  needJdk();
  await runCargoBeside(["test", "--locked", ...TESTED_CRATES], () => {
    buildSite();
    run("vitest", ["run", "--root", "www", "tests/unit"]);
  });
  // By themselves, since the page stretches its time limits on a busy machine.
  run("playwright", journeys);
}

/** Every runtime in full, and the other browsers. */
function slowTests() {
  buildSite();
  // As the quick tests build the command, so that nothing is compiled again.
  run("cargo", ["test", "--locked", "--no-run", ...TESTED_CRATES]);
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
  async "test:full"() {
    if (!args.includes("--only-slow")) await quickTests();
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
