// The tasks behind `npm start`, `npm test` and the rest. Each installs what it needs.

import { buildCommand, buildSite } from "./build.js";
import { clippy, format, lint } from "./lint.js";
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
const CARGO_TEST = ["test", "--locked", ...TESTED_CRATES, "--"];
/** With the other crates, so that it shares their build of the libraries. The engine's tests have run. */
const JUDGE_UNIT_TESTS = [
  ...["test", "--locked", ...TESTED_CRATES, "--lib"],
  ...["--config", "profile.dev.package.blizzard-judge.opt-level=0", "--", "--skip", "engine::"],
];
/** The command's tests that mostly wait for a language's own tools. */
const SLOW_MODULES = ["c_and_cpp::", "other_languages::", "python::"];

/** The quick Rust tests, the unit tests and the journeys in Chromium. Arguments pick among the journeys. */
async function quickTests() {
  needRust();
  if (process.env.CI) needLanguages();
  const journeys = ["test", "--config", "www", "--grep-invert", "@slow", ...args];
  if (args.length > 0) {
    needBrowser();
    buildSite();
    return run("playwright", journeys);
  }
  needJdk();
  await runCargoBeside([...CARGO_TEST, ...SLOW_MODULES.flatMap((it) => ["--skip", it])], () => {
    needBrowser();
    buildSite();
    run("vitest", ["run", "--root", "www", "tests/unit"]);
  });
  run("cargo", JUDGE_UNIT_TESTS);
  // By themselves, since the page stretches its time limits on a busy machine.
  run("playwright", journeys);
}

/** Every runtime in full, and the other browsers. */
async function slowTests() {
  buildSite();
  if (process.env.CI) needLanguages();
  // This also builds the command, which the runtimes are compared with.
  await runCargoBeside([...CARGO_TEST, ...SLOW_MODULES], () => {
    needBrowser();
    needOtherBrowsers();
  });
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
    await slowTests();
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
  clippy,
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
