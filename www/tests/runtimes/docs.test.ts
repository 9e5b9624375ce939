// The manual's worked example and its commands, with the real command.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { COMMAND, fromRoot } from "../data.ts";

const folder = mkdtempSync(join(tmpdir(), "docs-"));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (path) => readFileSync(fromRoot(path), "utf8");
const manual = read("docs/finding-a-bug.md");
const block = (kind) => manual.split(`\`\`\`${kind}\n`)[1].split("```")[0];
const run = (...words) => spawnSync(COMMAND, words, { cwd: folder, encoding: "utf8" });

function check(source) {
  writeFileSync(join(folder, "example.py"), source);
  return JSON.parse(run("check", "example.py", "--json", "--cases", "0").stdout);
}

test("the worked example fails as the manual says, and passes after its change", () => {
  const example = read("www/src/features/check/editor/example.py");
  const report = check(example);
  expect(report).toMatchObject({ input: block("text"), steps: { transform: "wrong" } });
  expect(manual).toContain(`Wrong answer: ${report.actual}, should be ${report.expected}`);
  expect(report.lines).toContain(Number(manual.match(/under line (\d+)/)[1]));
  const side = (dropped) => block("diff").replace(dropped, "").replace(/^./gm, "");
  expect(check(example.replace(side(/^\+.*\n/gm), side(/^-.*\n/gm))).verdict).toBe("passed");
});

test("every command that the docs show is understood", () => {
  const pages = [
    "README.md",
    "README.ko.md",
    ...readdirSync(fromRoot("docs")).map((it) => `docs/${it}`),
  ];
  const text = pages
    .filter((it) => it.endsWith(".md"))
    .map(read)
    .join("\n");
  const commands = new Set(text.match(/(?<=^|`)blizzard [a-z]+ [^`#|\n]+/gm));
  expect(commands.size).toBeGreaterThan(5);
  for (const command of commands) {
    const words = command.match(/'[^']*'|\S+/g).slice(1);
    // `gen` needs no file. The others are only parsed, which goes as far as `--help`.
    const { status, stderr } = words[0] === "gen" ? run(...words) : run(...words, "--help");
    expect(status, `${command}\n${stderr}`).toBe(0);
  }
});
