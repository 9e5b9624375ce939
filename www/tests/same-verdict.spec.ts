// One set of programs goes through the page and through the command. They must agree.

import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, program } from "./data.ts";
import { expect, test } from "./fixtures.ts";
import { check, expectFindings } from "./solutions.ts";

test.describe.configure({ timeout: 900_000 });

const COMMAND = join(process.env.CARGO_TARGET_DIR ?? fromRoot("target"), "release/blizzard");

function checkWithCommand(path) {
  // The page makes all 400 generated runs. Here a process for each would take minutes.
  const options = ["--json", "--cases", "12", "-t", "2"];
  return new Promise((done, fail) =>
    execFile(COMMAND, ["check", path, ...options], (error, stdout) =>
      stdout ? done(JSON.parse(stdout)) : fail(error),
    ),
  );
}

const python = (...edits) => program("plain.py", ...edits);
const node = (...edits) => program("plain.js", ...edits);
const cpp = (...edits) =>
  program(
    "right.cpp",
    ["#include <bits/stdc++.h>", "#include <iostream>\n#include <vector>"],
    ...edits,
  );
const java = (...edits) => program("Main.java", ...edits);
const THREE = ["length >= 4", "length >= 3"];

const PROGRAMS = {
  "main.py": () => [
    [
      "passed",
      python(["read =", 'try: sys.stdin = open("input.txt")\nexcept OSError: pass\nread =']),
    ],
    ["wrong-answer", python(["read =", 'sys.stdin = open("../data/in.txt")\nread ='], THREE)],
    ["wrong-answer", python(["print(score)", 'print(score, file=open("answer.txt", "w"))'], THREE)],
    ["timeout", python(["            break", "            pass"])],
  ],
  "main.js": () => [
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
  "main.cpp": () => [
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
    [
      "timeout",
      '#include <cstdio>\nint a[9], n, i, k;\nint main() {\n  scanf("%d", &n);\n  while (i < n) { if (a[i] == 0) continue; k++; i++; }\n  printf("%d", k);\n}',
    ],
    ["compile-error", cpp(["cin >> n >> m;", "cin >> n >> missing;"])],
  ],
  "Main.java": () => [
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
    ["crash", java(["      line = pairs", "      line.get(0);\n      line = pairs"])],
    ["compile-error", java(["import java.util.*;", ""])],
  ],
};

for (const [file, programs] of Object.entries(PROGRAMS)) {
  test(`${file} gets the same verdict in the page as from the command @slow`, async ({ page }, {
    outputDir,
  }) => {
    mkdirSync(outputDir, { recursive: true });
    for (const [expected, source] of programs()) {
      writeFileSync(join(outputDir, file), source);
      const outside = await checkWithCommand(join(outputDir, file));
      expect([await check(page, file, source), outside.verdict], source).toEqual([
        expected,
        expected,
      ]);
      await expectFindings(page, outside.consistent_with, source);
      const adaptations = await page
        .locator("[data-adaptation]")
        .evaluateAll((notes) => notes.map((it) => it.dataset.adaptation));
      expect(adaptations, source).toEqual(outside.adaptations);
    }
  });
}
