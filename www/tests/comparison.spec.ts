import { expect, press, test } from "./fixtures.ts";
import { check, firstMarkedLine, markedLine, open, program } from "./solutions.ts";

const CUT_EARLY = ["runs(line).flat()", "runs(line).slice(0, -1).flat()"];

async function runOnce(page) {
  await page.click("#run");
  await expect(page.locator("#trial h2")).toBeVisible({ timeout: 100_000 });
  await expect(page.locator("#trial")).not.toHaveAttribute("aria-busy", { timeout: 100_000 });
}

test("a wrong answer gets its lines, and the program's board can be stepped", async ({ page }) => {
  expect(await check(page, "a.js", program("plain.js", CUT_EARLY))).toBe("wrong-answer");
  await expect(page.locator("#explanation")).toContainText(/After .*transform/);
  await expect(markedLine(page).filter({ hasText: CUT_EARLY[1] })).toHaveCount(1);
  await expect(page.locator("#samples span")).toHaveText(Array(4).fill(/[✓✗]/));

  const status = page.locator("#watch-status");
  const step = page.locator("#watch-step");
  await expect(status).toContainText("Cast 1: transform · differs");
  await expect(page.locator("#watch-variable")).toBeHidden();
  await page.click("#fold-variables summary");
  await page.selectOption("#watch-variable", { label: "line" });
  const atFault = await step.inputValue();
  await press(page, "Your board, one phase back (←)");
  await expect(status).not.toContainText("differs");
  // That phase changed nothing, so no line made it.
  await expect(page.locator(".cm-running")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".cm-running")).toContainText("line = pairs");
  await page.keyboard.press("Home");
  await expect(step).toHaveValue("0");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(step).toHaveValue("1");
  await page.click("#watch-fault");
  await expect(step).toHaveValue(atFault);

  await page.locator(".cm-content").press("x");
  await expect(markedLine(page)).toHaveCount(0);
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-lines");
});

test("a crash that a wrong spiral causes has the spiral marked", async ({ page }) => {
  const steps = ["Math.min((leg >> 1) + 1, n - 1)", "leg + 1"];
  const crash = ["rest[place])", "rest[place].valueOf())"];
  expect(await check(page, "a.js", program("plain.js", steps, crash))).toBe("crash");
  await expect(page.locator("#explanation")).toContainText("puts cell 3 at");
  await expect(markedLine(page).filter({ hasText: steps[1] })).toHaveCount(1);
  await expect(page.locator("#verdict h2")).toContainText(/Crash · line \d+/);
});

test("one run shows its output and the right answer, and is green for nothing", async ({
  page,
}) => {
  await open(page, "a.js", program("plain.js"));
  await runOnce(page);
  await expect(page.locator("#trial-expected")).toHaveText("28");
  await expect(page.locator("#trial .good, #trial .bad")).toHaveCount(0);
  await expect(page.locator("#watch-fault")).toBeHidden();

  await page.click("#fold-input summary");
  await page.fill("#check-input", "abc");
  await page.click("#run");
  await expect(page.locator("#fold-input [role=alert]")).toBeInViewport();
  await expect(page.locator("#trial")).toBeEmpty();
  await page.fill("#check-input", "3 1\n0 0 0\n1 0 0\n2 3 0\n1 1");
  await runOnce(page);
  await expect(page.locator("#trial-expected")).toHaveText("0");
  await expect(page.locator("#watch canvas").first()).toHaveAccessibleName("Your line: 1 2 3");

  await open(page, "a.js", program("plain.js", ["console.log(score);", "null.length;"]));
  await runOnce(page);
  await expect(page.locator("#trial .bad")).toHaveCount(1);
  await expect(firstMarkedLine(page)).toHaveText("null.length;");
});

test("a run that would not end can be stopped, and its loop is marked once it has timed out @slow", async ({
  page,
}) => {
  await open(page, "a.js", "/(a+)+b/.test('a'.repeat(99));");
  await page.click("#run");
  await press(page, "Stop");
  await expect(page.locator("#run")).toBeEnabled();
  await expect(page.locator("#trial")).toBeEmpty();
  await open(page, "a.js", "for (;;) {}");
  await runOnce(page);
  await expect(page.locator("#trial h2")).toHaveText("Time-out on this input · line 1");
  await expect(markedLine(page)).toHaveText("for (;;) {}");
});
