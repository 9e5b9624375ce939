// Real programs through the real runtimes. One test a language, since a runtime is slow to start.

import { expect, paste, press, test } from "./fixtures.ts";
import {
  check,
  counterexample,
  expectFindings,
  firstMarkedLine,
  markedLine,
  program,
  verdict,
} from "./solutions.ts";

test.describe.configure({ timeout: 400_000 });

test("C and C++: a wrong answer with its lines, and a crash with its line @slow", async ({
  page,
}) => {
  await page.click("#tab-check");
  await page.selectOption("#solution-language", "cpp");
  await expect(page.locator("#check-advice")).toContainText(/downloads 2\d MB/);
  const reopened = ["cin >> n >> m;", 'freopen("../input.txt", "r", stdin); cin >> n >> m;'];
  const lastRun = ["length >= 4", "length >= 4 && end < line.size()"];
  expect(await check(page, "a.cpp", program("right.cpp", reopened, lastRun))).toBe("wrong-answer");
  await expectFindings(page, ["explode-last-run"]);
  await expect(markedLine(page).filter({ hasText: lastRun[1] })).toHaveCount(1);
  await expect(page.locator("[data-adaptation=input-file]")).toBeVisible();

  // This is guessed to be C, and compiles only as C++.
  const recursion = "  volatile char room[999]; room[n] = 1; return down(n) + room[n];";
  const source = `#include <stdio.h>\nint down(int &n) {\n${recursion}\n}\nint main() { int n = 1; return down(n); }`;
  await page.reload();
  await paste(page, "print(1)", ".cm-content");
  await paste(page, source, ".cm-content");
  await expect(page.locator("#solution-language")).toHaveValue("c");
  await page.click("#check");
  expect(await verdict(page)).toBe("crash");
  await expect(page.locator("#solution-language")).toHaveValue("cpp");
  await expect(firstMarkedLine(page)).toHaveText(recursion);
});

test("Java: a pass, and a wrong answer with its lines @slow", async ({ page }) => {
  expect(await check(page, "Main.java", program("Main.java"))).toBe("passed");
  const three = ["length >= 4", "length >= 3"];
  expect(await check(page, "Main.java", program("Main.java", three))).toBe("wrong-answer");
  await expectFindings(page, ["threshold-three"]);
  await expect(markedLine(page).filter({ hasText: three[1] })).toHaveCount(1);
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
  await expect(page.locator("#watch .compared-boards")).not.toHaveClass(/lists/);
  await expect(page.locator("#explanation")).toContainText(
    "After cast 1's transform, board[1][2] is still 3. By the rules it is empty.",
  );

  const threaded =
    "import threading\nthreading.Thread(target=lambda: print('#1', score)).start()\nexit()";
  expect(
    await python(
      ["import sys", "import sys; sys.stdin = open('in.txt')"],
      ["print(score)", threaded],
    ),
  ).toBe("passed-with-changes");
  await expect(page.locator("#verdict .note.warning")).toHaveCount(3);

  // Python is now cached, so it starts before the click, and the check uses that sandbox.
  await page.reload();
  await page.click("#tab-check");
  const early = await page.waitForSelector("iframe", { state: "attached" });
  expect(await python(["length >= 4", "length >= 3"])).toBe("wrong-answer");
  expect(await early.evaluate((frame) => frame.isConnected)).toBe(true);
  // One for each lane.
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect(page.locator("iframe")).toHaveCount(Math.min(cores, 2));
});

test("JavaScript: a program that reads by events, a crash and a compile error", async ({
  page,
}) => {
  const [, ...body] = program("plain.js", ["n * n - 1);\n}", "n * n - 3);\n}"]).split("\n");
  const source = `const numbers = [];
    require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => numbers.push(...line.split(" ")))
      .on("close", () => { ${body.join("\n")}; process.exit(); });`;
  expect(await check(page, "a.js", source)).toBe("wrong-answer");
  await expectFindings(page, ["overflow-early"]);
  expect(await check(page, "a.js", "const a = [];\na[0].b;\n")).toBe("crash");
  await expect(firstMarkedLine(page)).toHaveText("a[0].b;");
  expect(await check(page, "a.js", "const a = [];\nconst = 1;\n\n")).toBe("compile-error");
  await expect(markedLine(page)).toHaveText("const = 1;");
});
