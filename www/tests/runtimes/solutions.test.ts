// The solutions that the page shows are right on the samples and the edge cases, with the real tools.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { STEPS, solutionCode, starterCode } from "../../src/solutions/code.ts";
import { COMMAND } from "../data.ts";

const FILES = { python: "a.py", cpp: "a.cpp", java: "Main.java", c: "a.c", javascript: "a.js" };

const folder = mkdtempSync(join(tmpdir(), "solutions-"));
afterAll(() => rmSync(folder, { recursive: true }));

const CASES = [
  ["python", "line", "boj"],
  ["python", "line", "codetree"],
  ["python", "grid", "boj"],
  ["python", "grid", "codetree"],
  ["cpp", "line", "boj"],
  ["cpp", "grid", "codetree"],
  ["c", "line", "codetree"],
  // Java and Node start slowly, so each of their files is checked once.
  ["java", "line", "boj"],
  ["java", "grid", "codetree"],
  ["javascript", "line", "boj"],
];

test.each(CASES)("%s, %s, %s", (language, method, rules) => {
  const file = join(folder, FILES[language]);
  writeFileSync(file, solutionCode({ language, method, rules, comments: "ko" }));
  const options = ["--json", "--cases", "0", "--rules", rules];
  const { stdout, stderr } = spawnSync(COMMAND, ["check", file, ...options], { encoding: "utf8" });
  expect(stdout, stderr).toMatch(/^\{/);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "passed", adaptations: [] });
});

test.each([1, 3, 5])("a starter with %i steps written has the others waiting", (count) => {
  const file = join(folder, FILES.python);
  const style = { language: "python", rules: "boj", comments: "en" };
  writeFileSync(file, starterCode(style, STEPS.slice(0, count)));
  const { stdout } = spawnSync(COMMAND, ["check", file, "--json"], { encoding: "utf8" });
  const states = STEPS.map((step, at) => [step, at < count ? "right" : "missing"]);
  expect(JSON.parse(stdout)).toMatchObject({ steps: Object.fromEntries(states), lines: [] });
});
