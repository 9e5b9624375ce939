import { cell, data, expect, fillStorage, nextFrame, openCase, paste, test } from "./fixtures.ts";

async function expectInView(page, ...selectors) {
  for (const selector of selectors)
    await expect(page.locator(selector), selector).toBeInViewport({ ratio: 0.99 });
}

const smallTargets = (page) =>
  page.locator("button, select, input, a").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 80)),
  );

for (const [width, height, locale] of [
  [360, 640, "en"],
  [740, 360, "ko"],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, locale });

    test("what belongs together is in view together, and a finger can hit every control", async ({
      page,
    }) => {
      const together = ["#board", "#score", "#play", "#scrubber", "#speed"];
      await expectInView(page, ...together);
      await expect(page.locator(".keys-button")).toBeHidden();
      await openCase(page, "full-49.in");
      await page.locator(".cast").nth(3).tap();
      await expectInView(page, ...together);

      for (const [control, ready] of [
        ["#tool-more", "#plan"],
        ["#tool-make", "#make-line"],
        ["#tab-check", "#check"],
        ["#tab-learn", ".problem"],
        ["#learn-lesson", "#task"],
        ["#learn-methods", ".pseudocode"],
      ]) {
        await page.tap(control);
        await expect(page.locator(ready)).toBeVisible();
        expect(await smallTargets(page), control).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), control).toBe(
          width,
        );
      }
      await page.evaluate(() => scrollTo(0, 0));
      for (const key of ["Home", "End"]) {
        await page.keyboard.press(key);
        await expectInView(page, ".method-board canvas", ".pseudocode [aria-current=true]");
      }
    });

    test("a tap outside a dialog only closes it", async ({ page }) => {
      const dialog = page.locator("dialog");
      const play = await page.locator("#play").boundingBox();
      for (const point of [await cell(page, 7, 0, -3), [play.x + 20, play.y + 30]]) {
        await page.tap("#share");
        // Out of the way, so that the backdrop covers both points at any size.
        await dialog.evaluate((it) => Object.assign(it.style, { margin: "0", height: "20px" }));
        await page.touchscreen.tap(...point);
        await expect(dialog).toHaveCount(0);
        await nextFrame(page);
        await expect(page.locator("#input")).toHaveValue(data("cases/sample-1.in"));
        await expect(page.locator("#scrubber")).toHaveValue("0");
      }
    });

    test("what bears on the score is beside it, and moves nothing", async ({ page }) => {
      const warning = page.locator(".score-warning");
      const boardTop = () =>
        page.locator("#board").evaluate((it) => it.getBoundingClientRect().top + scrollY);
      const top = await boardTop();
      await expect(warning).toBeHidden();
      const sample = data("cases/sample-4.in");
      for (const [text, en, ko] of [
        [sample + sample, "Case 1 of 2", "케이스 2개 중 1번째"],
        [`${sample}내 답 62 / 정답 58`, "stated answer 58 differs", "적혀 있는 답은 58"],
        // The gap stands first in the text, and matters less than the missing cast.
        ["3 2\n1 0 0\n1 0 0\n0 0 0\n1 1\n", /^M is 2.*\+1$/, /^M은 2.*\+1$/],
      ]) {
        await paste(page, text);
        await expect(warning).toContainText({ en, ko }[locale]);
        await expectInView(page, "#score", "#final-score", "#board", ".score-warning span");
        expect(await boardTop()).toBe(top);
      }
      await warning.tap();
      await expectInView(page, "#remarks");
    });

    test("the warning of a failed save leaves the board and its controls in view", async ({
      page,
    }) => {
      await fillStorage(page);
      await openCase(page, "sample-4.in");
      await expect(page.locator("#unsaved")).toBeVisible();
      await page.evaluate(() => scrollTo(0, 0));
      await expectInView(page, "#unsaved", "#board", "#play", "#scrubber");

      for (const control of ["#tab-learn", "#learn-lesson", "#panel-learn .card .primary"])
        await page.tap(control);
      const header = page.locator("header");
      const title = page.locator("#panel-learn h2");
      await expect(title).toContainText("2 / 6");
      expect((await title.boundingBox()).y + 1).toBeGreaterThan(
        (await header.boundingBox()).height,
      );
    });

    test("the lesson on waves shows its task, both lines and Play together", async ({
      page,
      site,
    }) => {
      await page.goto(`${site}?learn=waves`);
      await expectInView(page, "#task", ".both-ways");
    });
  });
}
