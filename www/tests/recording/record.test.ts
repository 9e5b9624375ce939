// Renews the recordings that crates/blizzard-judge/tests/recorded.rs replays: `npm run record`.

import { readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { expect, test } from "vitest";
import { data, fromRoot } from "../data.ts";
import { check } from "../runtimes/host.ts";
import { forwardRejections } from "../runtimes/rejections.ts";

const FOLDER = "crates/blizzard-judge/tests/recorded";
const LANGUAGES = {
  ".py": "python",
  ".js": "javascript",
  ".java": "java",
  ".c": "c",
  ".cpp": "cpp",
};
/** Every run is said to take this long, so that a recording does not depend on the machine. */
const MILLISECONDS = 50;
const read = (path) => readFileSync(fromRoot(path), "utf8");

function checksum({ task }) {
  const bytes = Buffer.from(task.source ?? task.request.input);
  return bytes.reduce((sum, byte) => (sum * 31 + byte) % 997, 0);
}

forwardRejections();

for (const { name, program, edits, runsOnSample, detectsRules = false } of JSON.parse(
  read(`${FOLDER}/cases.json`),
))
  test(name, { timeout: 600_000 }, async () => {
    const source = edits.reduce((text, [from, to]) => text.replace(from, () => to), read(program));
    const only = runsOnSample ? { text: data("cases/sample-1.in"), rules: "boj" } : undefined;
    const recording = [];
    const record = (job, { outcome, events }) => {
      const run = outcome.ran ?? outcome.traced?.[0];
      if (run) run.milliseconds = MILLISECONDS;
      recording.push({ checksum: checksum(job), outcome, events: events && [...events] });
    };
    const description = await check(
      source,
      LANGUAGES[extname(program)],
      { only, detectsRules },
      record,
    );
    expect(description.isOver).toBe(true);
    const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
    const packed = brotliCompressSync(JSON.stringify(recording), { params });
    writeFileSync(fromRoot(`${FOLDER}/${name}.br`), packed);
  });
