// Real programs through the real runtimes. One test a language, since a runtime is slow to start.

import { expect, press, test } from "./fixtures.ts";
import {
  check,
  counterexample,
  expectFindings,
  markedLine,
  program,
  verdict,
} from "./solutions.ts";

test.describe.configure({ timeout: 400_000 });

test("C++: right, wrong, out of bounds and not compiling @slow", async ({ page }) => {
  const cpp = (...edits) => check(page, "a.cpp", program("right.cpp", ...edits));
  await page.click("#tab-check");
  await page.selectOption("#solution-language", "cpp");
  await expect(page.locator("#check-advice")).toContainText(/downloads 2\d MB/);
  expect(await cpp()).toBe("passed");

  const lean = ["#include <bits/stdc++.h>", "#include <iostream>\n#include <vector>"];
  const reopened = ["cin >> n >> m;", 'freopen("../input.txt", "r", stdin); cin >> n >> m;'];
  expect(await cpp(lean, reopened, ["length >= 4", "length >= 4 && end < line.size()"])).toBe(
    "wrong-answer",
  );
  await expectFindings(page, ["explode-last-run"]);
  await expect(page.locator("#verdict")).toContainText("It reads a file");

  const c = (body) =>
    check(
      page,
      "a.c",
      `#include <stdio.h>\nint a[2], n;\nint main(void) {\n  scanf("%d", &n);\n  ${body}\n}`,
    );
  expect(await c('printf("%d", a[n]);')).toBe("crash");
  await expect(markedLine(page)).toContainText("a[n]");
  expect(await c("return missing;")).toBe("compile-error");
  await expect(markedLine(page)).toContainText("missing");
  expect(await c("volatile char room[999]; room[n] = 1; return main() + room[n];")).toBe("crash");
  expect(await c("for (volatile int i = 0; ; ) i++;")).toBe("timeout");
  expect(await c('for (;;) puts("again and again");')).toBe("output-limit");
  expect(
    await check(
      page,
      "a.cpp",
      "#include <vector>\nint main() {\n  std::vector<int> none;\n  return none[0];\n}",
    ),
  ).toBe("crash");
  await expect(markedLine(page)).toContainText("none[0]");
});

test("Python: the example, a right one, and how they arrive @slow", async ({ page }) => {
  const python = (...edits) => check(page, "a.py", program("plain.py", ...edits));
  await page.click("#tab-check");
  await press(page, "Example with a bug");
  await page.click("#check");
  expect(await verdict(page)).toBe("wrong-answer");
  await expectFindings(page, ["stale-tail"]);
  expect(await counterexample(page)).toMatch(/^3 2\n/);
  await expect(page.locator("#final-score")).toHaveText(
    await page.locator("#expected").textContent(),
  );
  await expect(page.locator("#explanation")).toContainText(
    "After cast 1's transform, board differs at (2, 3). Look at transform(), lines 53–55.",
  );

  expect(await python(["    pairs = [", "    line[0]\n    pairs = ["])).toBe("crash");
  await expect(markedLine(page)).toHaveText("    line[0]");
  await expectFindings(page, ["empty-crash"]);
  expect(await python(["def runs(marbles):", "def runs(marbles)"])).toBe("compile-error");
  await expect(markedLine(page)).toHaveText("def runs(marbles)");

  const threaded =
    "import threading\nthreading.Thread(target=lambda: print('#1', score)).start()\nexit()";
  expect(
    await python(
      ["import sys", "import sys; sys.stdin = open('in.txt'); input()"],
      ["print(score)", threaded],
    ),
  ).toBe("passed-with-changes");
  await expect(page.locator("#verdict .note.warning")).toHaveCount(4);
  expect(await python(["sys.stdin.readline", "open(0, 'rb').readline"])).toBe("passed");

  // Python is now cached, so it starts before the click, and the check uses that sandbox.
  await page.reload();
  await page.click("#tab-check");
  const early = await page.waitForSelector("iframe", { state: "attached" });
  expect(await python(["length >= 4", "length >= 3"])).toBe("wrong-answer");
  expect(await early.evaluate((frame) => frame.isConnected)).toBe(true);
  await expect(page.locator("iframe")).toHaveCount(1);
});

test("JavaScript: right, wrong, and each way of reading @slow", async ({ page }) => {
  expect(await check(page, "a.js", program("plain.js"))).toBe("passed");
  const [, ...body] = program("plain.js", ["n * n - 1);\n}", "n * n - 3);\n}"]).split("\n");
  const solve = `function solve(text) { const numbers = String(text).trim().split(/\\s+/);\n${body.join("\n")} }\n`;
  for (const reading of [
    'import fs from "fs";\nsolve(fs.readFileSync(process.platform === "linux" ? 0 : "input.txt"))',
    'const all = []; require("readline").createInterface({ input: process.stdin }).on("line", (it) => all.push(it)).on("close", () => { solve(all.join(" ")); process.exit(); })',
    '(async () => { text = ""; for await (const line of require("readline").createInterface({ input: process.stdin })) text += " " + line; solve(text); })()',
    'let all = ""; process.stdin.on("data", (it) => { all += it; }).on("end", () => solve(all))',
  ]) {
    expect(await check(page, "a.js", solve + reading), reading).toBe("wrong-answer");
    await expectFindings(page, ["overflow-early"]);
    await expect(page.locator("#verdict .note.warning")).toHaveCount(0);
  }
  expect(await check(page, "a.js", "const a = [];\na[0].b;\n")).toBe("crash");
  await expect(markedLine(page)).toHaveText("a[0].b;");
  expect(await check(page, "a.js", "const a = [];\nconst = 1;\n\n")).toBe("compile-error");
  await expect(markedLine(page)).toHaveText("const = 1;");
});
