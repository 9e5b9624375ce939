// "Show a fix". The judge's own tests have the search.

import { expect, press, test } from "./fixtures.ts";
import { check, program } from "./solutions.ts";

test("a fix is searched for on request, shown, applied and undone @slow", async ({ page }) => {
  const editor = page.locator(".cm-content");
  const wrong = program("plain.py", ["length >= 4", "length > 4"]);
  expect(await check(page, "a.py", wrong)).toBe("wrong-answer");
  await expect(page.locator("[data-fix]")).toHaveCount(0);

  await page.click("#fix");
  await expect(page.locator("[data-fix]")).toHaveAttribute("data-fix", "whole", {
    timeout: 200_000,
  });
  await expect(page.locator("[data-fix]")).toContainText("it passes all 419 inputs");
  await expect(page.locator("[data-fix]")).toContainText("On line 37, > becomes >=.");
  await expect(page.locator(".cm-removed")).toHaveText("if length > 4:");
  await expect(page.locator(".cm-added")).toHaveText("if length >= 4:");

  await page.click("#apply-fix");
  await expect(page.locator(".cm-added, [data-fix]")).toHaveCount(0);
  await expect(editor).toContainText("length >= 4");
  // It is being checked again.
  await press(page, "Stop");
  await editor.press("ControlOrMeta+z");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await editor.press("ControlOrMeta+a");
  await editor.press("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(wrong);
});
