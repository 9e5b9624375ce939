// One set of programs goes through the page's loop and runtimes, and through the command.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { findJdk } from "../../../scripts/jdk.js";
import { COMMAND, FEW_HEADERS, program } from "../data.ts";
import { blocksOf, check } from "./host.ts";
import { forwardRejections } from "./rejections.ts";

const LANGUAGES = {
  "main.py": "python",
  "main.js": "javascript",
  "main.cpp": "cpp",
  "Main.java": "java",
};

const folder = mkdtempSync(join(tmpdir(), "same-report-"));
afterAll(() => rmSync(folder, { recursive: true }));
forwardRejections();

/** All 400 generated inputs, with a process for each, say no more of the two hosts than a few do. */
const CASES = 12;

function fromCommand(file, source) {
  writeFileSync(join(folder, file), source);
  const { stdout, stderr } = spawnSync(
    COMMAND,
    ["check", join(folder, file), "--json", "--cases", String(CASES)],
    { encoding: "utf8" },
  );
  expect(stdout, stderr).toMatch(/^\{/);
  const report = JSON.parse(stdout);
  return { ...report, fragment: report.link?.split("#")[1] };
}

/** With the names of the command's fields. */
async function fromPage(source, language) {
  const description = await check(source, language, { detectsRules: true, cases: CASES });
  const { verdict, rules, counterexample, lines } = description;
  const blocks = blocksOf(description);
  const idsOf = (kind) => blocks.filter((it) => it.kind === kind).map((it) => it.id);
  const isUnset = blocks.some((it) => it.text?.en?.includes("is read before it is set"));
  return {
    verdict,
    input: counterexample?.text ?? null,
    // It holds the program's answer, and how well the named mistakes fit.
    fragment: counterexample?.fragment,
    consistent_with: idsOf("finding"),
    ...(verdict !== "compile-error" && { rules, adaptations: idsOf("adaptation") }),
    // The command traces only Python.
    ...((language === "python" || verdict === "compile-error" || isUnset) && { lines }),
  };
}

const python = (...edits) => program("plain.py", ...edits);
const node = (...edits) => program("plain.js", ...edits);
const cpp = (...edits) => program("right.cpp", FEW_HEADERS, ...edits);
const java = (...edits) => program("Main.java", ...edits);
const THREE = ["length >= 4", "length >= 3"];

const PROGRAMS = {
  "main.py": [
    [
      "passed",
      python(["read =", 'try: sys.stdin = open("input.txt")\nexcept OSError: pass\nread =']),
    ],
    [
      "wrong-answer",
      python(
        ["read =", 'sys.stdin = open("../data/in.txt")\nread ='],
        ["print(score)", 'print(score, file=open("answer.txt", "w"))'],
        THREE,
      ),
    ],
    [
      "wrong-answer",
      python([
        "[(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1]",
        "[(0, 1), (1, 0), (0, -1), (-1, 0)][direction]",
      ]),
    ],
    ["crash", python(["    pairs = [", "    line[0]\n    pairs = ["])],
    ["timeout", python(["    pairs = [", "    while not line: pass\n    pairs = ["])],
  ],
  "main.js": [
    [
      "passed",
      `let text = ""; process.stdin.setEncoding("utf8"); process.stdin.on("data", (chunk) => { text += chunk.trimStart(); });
      process.stdin.on("end", () => { console.assert([].constructor === Array);
      ${node(['require("node:fs").readFileSync("/dev/stdin", "utf8")', "Buffer.from(text).toString()"])} });`,
    ],
    [
      "passed-with-changes",
      node(["console.log(score)", "console.log({ line }); console.log(score)"]),
    ],
    [
      "wrong-answer",
      node(['"/dev/stdin"', 'process.platform === "linux" ? "/dev/stdin" : "input.txt"'], THREE),
    ],
    ["crash", node(['"node:fs"', '"no-such-module"'])],
  ],
  "main.cpp": [
    [
      "passed",
      cpp(
        ["int grid[49]", "struct Pair { int size, one; };\nint queue, stack, erase;\nint grid[49]"],
        ["  while (m--)", "  Pair narrowed = {line.size(), 1};\n  while (m--)"],
      ),
    ],
    [
      "wrong-answer",
      cpp(
        ["#include <vector>", "#include <vector>\n#include <fstream>"],
        ["  cout << score", '  ofstream fout;\n  fout.open("output.txt");\n  fout << score'],
        THREE,
      ),
    ],
    ["wrong-answer", cpp(["score = 0;", "score;"])],
    [
      "passed-with-changes",
      cpp(["cin >> n >> m;", "cin >> n >> m; memset(grid, 0, sizeof grid);"]),
    ],
    ["compile-error", "int main() {\n  return missing;\n}"],
  ],
  "Main.java": [
    [
      "wrong-answer",
      java(
        ["import java.io.*;", "package boj; import java.io.*;"],
        ["class Main", "class 블리자드"],
        [
          "    tokens = new",
          '    System.setIn(new FileInputStream("res/in.txt"));\n    tokens = new',
        ],
        [
          "System.out.println(score);",
          'try (PrintWriter out = new PrintWriter("output.txt")) { out.println(score); }',
        ],
        THREE,
      ),
    ],
    ["crash", java(["    tokens = new", "    new ArrayList<>().get(0);\n    tokens = new"])],
    ["compile-error", java(["import java.util.*;", ""])],
  ],
};

for (const [file, language] of Object.entries(LANGUAGES))
  describe.skipIf(language === "java" && !findJdk() && !process.env.CI)(file, () => {
    test.each(PROGRAMS[file])("%#: both report %s alike", async (verdict, source) => {
      const inPage = await fromPage(source, language);
      expect(inPage.verdict, source).toBe(verdict);
      expect(fromCommand(file, source), source).toMatchObject(inPage);
    });
  });
