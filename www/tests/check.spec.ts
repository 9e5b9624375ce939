import { readdirSync, readFileSync, statSync } from "node:fs";
import init, { solve } from "../pkg/blizzard.js";
import { expect, fromRoot, paste, position, press, seenGrid, test } from "./fixtures.ts";
import { check, counterexample, findings, open, program, verdict } from "./solutions.ts";

const prints = (name) =>
  readFileSync(fromRoot(`crates/blizzard-judge/tests/data/prints/${name}.txt`), "utf8");

test.beforeAll(() => init());

test("the language is guessed, and the code stays on this device and out of links", async ({
  page,
}) => {
  await page.click("#tab-check");
  const address = page.url();
  for (const [name, language] of [
    ["right.cpp", "cpp"],
    ["right.py", "python"],
    ["Main.java", "java"],
    ["right.js", "javascript"],
  ]) {
    await paste(page, program(name), ".cm-content");
    await expect(page.locator("#solution-language")).toHaveValue(language);
  }
  expect(page.url()).toBe(address);
  await page.reload();
  await page.click("#tab-check");
  await expect(page.locator(".cm-content")).toContainText("const centre");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("Java is diagnosed from answers that are typed in", async ({ page }) => {
  await open(page, "Main.java", program("Main.java"));
  await expect(page.locator("#check-advice")).toContainText("blizzard check Main.java");
  await page.click("#check");
  for (let number = 1; number <= 15; number++) {
    const input = await page.getByRole("group", { name: `Input ${number} of 15` }).textContent();
    // The answers of a program that scores the marbles it hits.
    const codetree = input.replace(/^([1-4]) (\d)$/gm, (line, code, reach, at) =>
      at ? `${[3, 1, 2, 0][code - 1]} ${reach}` : line,
    );
    await page.fill("#answer", String(solve(codetree, { rules: "codetree" })));
    await page.keyboard.press("Enter");
  }
  expect(await verdict(page)).toBe("wrong-answer");
  await expect(findings(page)).toHaveText(["score-destroyed"]);
});

test("after an edit the last counterexample is tried first", async ({ page }) => {
  await check(page, "a.js", program("right.js", ["wave < n * n", "wave < 1"]));
  const input = await counterexample(page);
  // Wrong on that input alone, which no generator would happen on first.
  const only = `if (numbers.join() === "${input.trim().split(/\s+/)}") score++; if (n === 7) throw 1; console.log(score);`;
  expect(await check(page, "a.js", program("right.js", ["console.log(score);", only]))).toBe(
    "wrong-answer",
  );
  expect(await counterexample(page)).toBe(input);
});

test("pasted prints move the playhead to the first that differs", async ({ page }) => {
  await page.fill("#input", prints("input"));
  await page.click("#tab-check");
  await page.fill("#prints", prints("labelled-grids.right"));
  await expect(page.locator("#prints-outcome")).toContainText("Every board agrees");
  await page.fill("#prints", prints("labelled-grids.wrong"));
  await expect(page.locator("#prints-outcome")).toContainText("The ringed cells differ: 11.");
  expect(await position(page)).toBe(5);
  expect((await seenGrid(page, 5, "figure:last-child canvas"))[3]).toBe("2 2 2 3 0");
  expect((await seenGrid(page, 5, "figure:first-child canvas"))[3]).toBe("0 2 2 3 0");
  await page.fill("#prints", "28");
  await press(page, "Compare");
  await expect(page.locator("#prints-outcome")).toContainText("No board found");
});

test("the site has its notices, and no file above 25 MiB", () => {
  const files = readdirSync(fromRoot("www/dist"), { recursive: true });
  expect(
    files.filter((file) => statSync(fromRoot(`www/dist/${file}`)).size > 25 * 2 ** 20),
  ).toEqual([]);
  const notices = ["README.txt", "llvm.txt", "pyodide.txt", "python.txt", "libraries.md"];
  expect(files).toEqual(expect.arrayContaining(notices.map((name) => `licenses/${name}`)));
});

test("neither a counterexample nor the example costs the user their own work", async ({ page }) => {
  await page.fill("#input", `# mine\n${prints("input")}`);
  await check(page, "a.js", program("right.js", ["wave < n * n", "wave < 1"]));
  await press(page, "Example with a bug");
  await expect(page.getByText("The code has changed")).toBeVisible();
  await expect(page).toHaveURL((url) => solve(url.href) === 12);
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("const centre");
  await expect(page.locator("#final-score")).toHaveText("12");
  await expect(page.locator("#input")).toHaveValue(/^# mine/);
  await press(page, "Open it in Play");
  await expect(page.locator("#input")).toBeVisible();
  await expect(page.locator("#final-score")).toHaveText("12");
  await press(page, "Undo");
  await expect(page.locator("#input")).toHaveValue(/^# mine/);
});
