// The report on a program's six steps.

import { readFileSync } from "node:fs";
import { expect, paste, press, test } from "./fixtures.ts";
import { check, expectWrongSteps, markedLine, open, program, verdict } from "./solutions.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const THREE = ["length >= 4", "length >= 3"];
const CUT_SHORT = ["n * n - 1);\n}", "n * n - 3);\n}"];
const TWO_FAULTS = program("plain.js", THREE, CUT_SHORT);
const lineOf = (text) => TWO_FAULTS.slice(0, TWO_FAULTS.indexOf(text)).split("\n").length;

async function markedNumbers(page) {
  const ranges = (await page.getAttribute("#verdict", "data-lines")).split(",");
  return ranges.flatMap((range) => {
    const [from, to = from] = range.split("-").map(Number);
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
}

test("each wrong step is a tab with its own lines and boards, all in view", async ({ page }) => {
  await check(page, "a.js", TWO_FAULTS);
  await expectWrongSteps(page, ["explode", "transform"]);
  const selected = page.locator("[data-step][aria-selected=true]");
  await expect(selected).toHaveAccessibleName("Explode: wrong");
  expect(await markedNumbers(page)).toContain(lineOf(THREE[1]));
  expect((await markedNumbers(page)).length).toBeLessThanOrEqual(8);
  for (const part of ["#explanation", ".compared-boards", ".cm-ranks .rank.first"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });

  await selected.press("ArrowRight");
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-lines");
  await expect(markedLine(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(selected).toBeFocused();
  expect(await markedNumbers(page)).toContain(lineOf(CUT_SHORT[1]));
  await expect(page.locator("#explanation")).toContainText("transform");

  const values = page.locator(".cm-values", { hasText: "=" });
  const atFault = await values.allTextContents();
  expect(atFault).not.toEqual([]);
  await page.locator("#watch-step").press("Home");
  await expect(values).toHaveCount(0);
  await page.click("#watch-fault");
  await expect(values).toHaveText(atFault);
});

test("the player keeps its place while hidden steps are looked for", async ({ page }) => {
  await open(page, "a.js", program("plain.js", THREE, ["score += length", "score = length"]));
  const wasBusy = await page.evaluate(
    () =>
      new Promise((done) => {
        const panel = document.querySelector("#verdict");
        const observer = new MutationObserver(() => {
          const slider = panel.querySelector("#watch-step");
          if (!slider) return;
          observer.disconnect();
          slider.value = 0;
          slider.dispatchEvent(new Event("input"));
          done(panel.ariaBusy);
        });
        observer.observe(panel, { childList: true, subtree: true });
        document.querySelector("#check").click();
      }),
  );
  expect(wasBusy).toBe("true");
  await verdict(page);
  await expect(page.locator("#watch-step")).toHaveValue("0");
});

test("a marble past the board's end is shown, and both boards are read out alike", async ({
  page,
}) => {
  await check(page, "a.js", program("plain.js", [CUT_SHORT[0], "n * n);\n}"]));
  const boards = page.locator("#watch .lists canvas");
  await expect(boards.first()).toHaveAccessibleName(
    /^Your \w+:( \d){8}(( \d){16})? [1-3]\. They differ at (8|24)$/,
  );
  await expect(boards.last()).toHaveAccessibleName(
    /^By the rules:( \d){8}(( \d){16})? 0\. They differ at (8|24)$/,
  );
});

test("an edit gets news of its step, and another file gets none @slow", async ({ page }) => {
  await check(page, "a.js", TWO_FAULTS);
  await paste(page, "const (", ".cm-content");
  await expect(page.locator("[data-step]")).toHaveCount(0);
  await page.click("#check");
  expect(await verdict(page)).toBe("compile-error");
  await check(page, "a.js", program("plain.js", CUT_SHORT));
  await expect(page.locator(".news")).toContainText("The explosion is now right.");
  await check(page, "b.js", TWO_FAULTS);
  await expectWrongSteps(page, ["explode", "transform"]);
  await expect(page.locator(".news")).toHaveCount(0);
});

test("a run has the steps, until the user goes back to the check", async ({ page }) => {
  await check(page, "a.js", TWO_FAULTS);
  await page.click("#fold-input summary");
  await page.fill("#check-input", "3 1\n0 0 0\n1 0 0\n0 0 0\n1 1");
  await page.click("#run");
  await expect(page.locator("#trial:not([aria-busy]) [data-step]")).toHaveCount(6);
  await expectWrongSteps(page, ["explode", "transform"]);
  for (const step of ["spiral", "transform", "spiral"]) {
    await page.click(`[data-step=${step}]`);
    await expect(page.locator("#trial #watch")).toBeVisible();
  }
  await press(page, "Back to the check");
  await expect(page.locator("#verdict #watch")).toBeVisible();
});

test("the report can be copied, its boards saved, and one board plays at a time", async ({
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await check(page, "a.js", TWO_FAULTS);
  await press(page, "Copy the report");
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  for (const part of ["### Explode", "### Transform", THREE[1], "- Right answer: "])
    expect(markdown).toContain(part);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
  expect(readFileSync(await saved.path()).toString("latin1", 1, 4)).toBe("PNG");

  await page.getByText("This input, played by the rules").click();
  // Without frames, neither board comes to its end by itself.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await page.locator("#play").dispatchEvent("click");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await page.getByRole("button", { name: "Play your board" }).dispatchEvent("click");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
  await expect(page.getByRole("button", { name: "Pause your board" })).toHaveCount(1);
  await page.locator("#play").dispatchEvent("click");
  await expect(page.getByRole("button", { name: "Play your board" })).toHaveCount(1);
});

test("on a phone the report comes first and quotes its lines, and so does a shared verdict", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  await check(page, "a.js", TWO_FAULTS);
  await expect(page.locator("#explanation")).toBeInViewport({ ratio: 1 });
  expect(await top("#verdict")).toBeLessThan(await top(".cm-editor"));
  await expect(page.locator(".quoted-code code", { hasText: THREE[1] })).toBeVisible();

  await press(page, "Share this verdict");
  const link = await page.inputValue("#link");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator("#shared-actual")).toBeInViewport();
  expect(await top("#shared-verdict")).toBeLessThan(await top("#board"));
});

test("a table that was saved without steps still opens", async ({ page }) => {
  await open(page, "a.js", "");
  const files = ["a.js", "b.js"].map((name) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(`// ${name}\nconst (`),
  }));
  await page.setInputFiles("#solution-file", files);
  await expect(page.locator("#group h2")).toContainText("2 of 2");
  const removed = await page.evaluate(() =>
    [sessionStorage, localStorage].flatMap((storage) =>
      Object.entries(storage).flatMap(([key, text]) => {
        if (!key.includes("group")) return [];
        const isNew = (name) => ["title", "steps", "milliseconds"].includes(name);
        const older = JSON.stringify(JSON.parse(text), (name, it) =>
          isNew(name) ? undefined : it,
        );
        storage.setItem(key, older);
        return older === text ? [] : key;
      }),
    ),
  );
  expect(removed).not.toEqual([]);
  await page.reload();
  await expect(page.locator("#group tbody tr")).toHaveText([/Compile error2/, /Compile error2/]);
});
