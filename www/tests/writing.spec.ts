// From the first screen to a passing solution, and the editor on the way.

import { readFileSync } from "node:fs";
import { data, expect, fromRoot, paste, position, press, test } from "./fixtures.ts";
import { check, program, verdict } from "./solutions.ts";

const STEPS = ["spiral", "blizzard", "slide", "explode", "score", "transform"];
const ONE_WAVE = program("plain.js", ["wave < n * n", "wave < 1"]);

async function copiedCode(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#copy-code");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a starter is filled in beside its guide, and ends in a pass @slow", async ({ page }) => {
  const guide = page.locator("#guide");
  await page.getByRole("button", { name: "Check my code" }).click();
  await page.click("#starter");
  await expect(page.locator(".cm-content")).toContainText("def spiral():");
  await page.selectOption("#solution-language", "javascript");
  await expect(page.locator(".cm-content")).toContainText("function spiral()");
  await expect(guide).toContainText("Step 1 of 6: Spiral");
  await expect(page.locator("#step-code pre")).toHaveCount(0);

  await page.click("#check");
  await verdict(page);
  await expect(page.locator("[data-step][data-state=missing]")).toHaveCount(6);

  let code = await copiedCode(page);
  for (const [index, step] of STEPS.slice(0, 2).entries()) {
    await page.click("#step-code summary");
    const written = await page.textContent("#step-code pre");
    code = code.replace(new RegExp(`(// .*\\n)+function ${step}\\([^}]*\\}`), written);
    await paste(page, code, ".cm-content");
    await page.keyboard.press("ControlOrMeta+Enter");
    await expect(guide).toContainText(`Step ${index + 2} of 6`, { timeout: 100_000 });
  }
  await expect(page.locator("[data-step=blizzard]")).toHaveAttribute("data-state", "right");
  await expect(page.locator("[data-step=slide]")).toHaveAttribute("data-state", "missing");
  await expect(guide).toContainText("line = 1 1 0 1 1");
  await expect(page.locator("#plain-solution")).toBeHidden();

  const file = readFileSync(fromRoot("crates/blizzard-judge/solutions/line.js"), "utf8");
  await paste(page, file, ".cm-content");
  await page.click("#check");
  expect(await verdict(page)).toBe("passed");
  await expect(guide).toBeHidden();
  await expect(page.locator("#fold-input summary")).toHaveText("Input: yours from Play");
  expect(await position(page)).toBe(0);
  await page.click("#plain-solution summary");
  await expect(page.locator("#plain-solution pre")).toContainText("function transform()");
});

test("Learn shows real code on request, and ends at a starter", async ({ page, site }) => {
  await page.goto(`${site}?learn=methods`);
  await page.selectOption("#method-language", "cpp");
  await expect(page.locator("#panel-learn")).not.toContainText("#include");
  await page.click("#method-code summary");
  await expect(page.locator("#method-code pre")).toContainText("vector<int> line;");
  await press(page, "Grid walk");
  await expect(page.locator("#method-code pre")).toContainText("queue<int>");
  await press(page, "Now write it");
  await expect(page.locator("#solution-language")).toHaveValue("cpp");
  await page.getByText("void blizzard(int d, int s)").first().click();
  await expect(page.locator("#guide")).toContainText("Step 2 of 6");

  // Work on a starter is not replaced by a fresh one.
  await page.keyboard.press("End");
  await page.keyboard.type("// mine");
  await page.click("#tab-learn");
  await press(page, "Now write it");
  expect(await copiedCode(page)).toContain("// mine");
});

test("a named mistake leads to the gallery, and a tick to its sample", async ({ page }) => {
  await check(page, "a.js", ONE_WAVE);
  await page.getByRole("button", { name: /^Sample 3: / }).click();
  await expect(page.locator("#check-input")).toHaveValue(data("cases/sample-3.in"));
  await expect(page.locator("#final-score")).toHaveText("39");

  await page.getByRole("link", { name: "See an example" }).click();
  const entry = page.locator("[data-mistake=single-wave]");
  await expect(entry).toBeInViewport({ ratio: 0.9 });
  await expect(entry.locator("canvas")).toHaveCount(2);
  await expect(page).toHaveURL(/\?learn=mistake-single-wave/);
  await page.goto(page.url().replace("single-wave", "pair-order"));
  const other = page.locator("[data-mistake=pair-order]");
  await expect(other).toBeInViewport({ ratio: 0.9 });
  const [, answer] = (await other.textContent()).match(/Right answer: (\d+)/);
  await other.getByRole("button", { name: "Watch this input" }).click();
  await expect(page.locator("#final-score")).toHaveText(answer);
});

test("the editor indents as the file does, and saves it", async ({ page }) => {
  await page.click("#tab-check");
  for (const [start, indent] of [
    ["", "    "],
    ["if a:\n  b\n", "  "],
    ["if a:\n\tb\n", "\t"],
  ]) {
    await paste(page, `${start}def f():`, ".cm-content");
    await page.keyboard.press("Enter");
    await page.keyboard.type("x");
    expect(await copiedCode(page)).toBe(`${start}def f():\n${indent}x`);
  }
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save-code")]);
  expect(file.suggestedFilename()).toBe("main.py");
  expect(readFileSync(await file.path(), "utf8")).toBe("if a:\n\tb\ndef f():\n\tx");
});
