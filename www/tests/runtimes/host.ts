// A whole check in Node: the page's own loop, over the real runtimes. They run unconfined here.
// For JavaScript, the test file must call `forwardRejections`.

import init from "../../pkg/internal_tools.js";
import { Check } from "../../src/engine/check.ts";
import { FixSearch } from "../../src/engine/fix-search.ts";
import { runJobs } from "../../src/features/check/host.ts";
import { START } from "../../src/runtimes/all.ts";
import { Runner } from "../../src/runtimes/sandbox/runner.ts";
import { assetsIn, FOLDERS, javaAssets } from "./assets.ts";

await init();

const lane = (spares = new Map()) => ({
  async open(name) {
    const spare = spares.get(name);
    spares.delete(name);
    if (spare) return spare;
    const runtime = await START[name](name === "java" ? javaAssets() : assetsIn(FOLDERS[name]));
    return { runner: Object.assign(new Runner(), { runtime }), destroy() {} };
  },
  keep: (name, sandbox) => spares.set(name, sandbox),
});
const LANES = [lane(), lane()];

/** As the page does while the code is in its editor. */
async function precompileIncludes(text) {
  const sandbox = await LANES[0].open("clang");
  await sandbox.runner.runtime.prepare(text, "cpp");
  LANES[0].keep("clang", sandbox);
}

/**
 * Gives the last description. `options` are the judge's `CheckOptions`, and may have a `signal`
 * that stops the check and a number of `lanes`. `onFinished` gets each job with its `{ outcome, events }`.
 */
export async function check(text, language, options = {}, onFinished = undefined) {
  const { signal = new AbortController().signal, lanes = 1, ...given } = options;
  const sandboxes = LANES.slice(0, lanes);
  if (language === "cpp") await precompileIncludes(text);
  const source = { text, language };
  const started = new Check({ source, rules: "boj", detectsRules: false, ...given });
  const descriptions = [];
  const onDescription = (description) => descriptions.push(description);
  await runJobs(started, { sandboxes, signal, onFinished, onDescription }).catch((error) => {
    if (!signal.aborted) throw error;
  });
  return descriptions.at(-1);
}

/** Gives the offer. */
export async function searchFix(clues) {
  const offers = [];
  const host = { sandboxes: LANES.slice(0, 1), signal: new AbortController().signal };
  await runJobs(new FixSearch(clues), { ...host, onDescription: (it) => offers.push(it) });
  return offers.at(-1);
}

/** Those of the steps, and then those about the whole program. */
export const blocksOf = ({ steps, blocks }) => [...steps.flatMap((step) => step.blocks), ...blocks];
