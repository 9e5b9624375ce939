import { cell, data, expect, position, press, scrubTo, test } from "./fixtures.ts";

test("each step of the lesson can be done, and the user's work comes back", async ({ page }) => {
  const own = `# mine\n${data("cases/sample-4.in")}`;
  await page.fill("#input", own);
  await scrubTo(page, 5);
  await page.selectOption("#speed", "16");
  await page.click("#tab-learn");
  const tries = [
    async () => page.mouse.move(...(await cell(page, 5, -2, 0))),
    async () => page.mouse.click(...(await cell(page, 5, 0, 2))),
    async () => {
      await press(page, "One phase forward");
    },
    async () => {
      const [next, again] = ["Next explosion", "Start again"].map((name) =>
        page.getByRole("button", { name }),
      );
      do await next.click();
      while (!(await again.isVisible()));
      await expect(page.locator("figcaption")).toHaveText(["All at once: 40", "One at a time: 38"]);
    },
    async () => {
      await press(page, "One phase forward");
      await expect(page.getByRole("row")).toHaveText([
        "00000",
        "00030",
        "03shark20",
        "02110",
        "00000",
      ]);
    },
    async () => {
      await page.mouse.click(...(await cell(page, 5, 1, 0)));
      await expect(page.locator("#narration")).toContainText("fall off the end");
    },
  ];
  for (const [step, tryIt] of tries.entries()) {
    await expect(page.locator("#task")).toContainText("Try it");
    await tryIt();
    await expect(page.locator("#task")).toContainText("✓");
    if (step === 1) expect(await position(page)).toBe(1);
    if (step < 5) await press(page, "Next");
  }

  await page.click("#tab-play");
  await expect(page.locator("#input")).toHaveValue(own);
  expect(await position(page)).toBe(5);
  await page.click("#tab-learn");
  await expect(page).toHaveURL(/#v1\.C/);
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(own);
  expect(await position(page)).toBe(5);
});

test("both methods mark every active line of their pseudocode, and end on one board", async ({
  page,
}) => {
  await page.click("#tab-learn");
  await page.click("#learn-methods");
  const endings = [];
  for (const [method, activeLines] of [
    ["Flat list", 7],
    ["Grid walk", 6],
  ]) {
    await press(page, method);
    await expect(page.locator(".pseudocode [aria-current=true]")).toHaveCount(1);
    const marked = await page.locator("#method-step").evaluate((slider) => {
      const lines = new Set();
      for (let step = 0; step <= slider.max; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        lines.add(document.querySelector(".pseudocode [aria-current=true]").textContent);
      }
      return lines.size;
    });
    expect(marked, method).toBe(activeLines);
    endings.push(await page.locator(".method-board canvas").getAttribute("aria-label"));
  }
  expect(endings).toEqual(["2 3", "2 3"]);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".methods")).toContainText(
    "cursor at cell 1, heading left, step 1 of a leg of 1",
  );
});

test("the challenge follows the date, allows five casts, and has a par that can be reached", async ({
  page,
}) => {
  const open = async (date) => {
    await page.clock.setFixedTime(new Date(date));
    await page.reload();
    await page.click("#tab-learn");
    await page.click("#learn-challenge");
    await expect(page.locator("#challenge-status")).toContainText("proved best");
    return page.locator("#input").inputValue();
  };
  const board = await open("2027-03-01T12:00");
  expect(await open("2027-03-02T12:00")).not.toBe(board);
  expect(await open("2027-03-01T18:00")).toBe(board);

  for (let click = 0; click < 6; click++) await page.mouse.click(...(await cell(page, 7, 1, 0)));
  await expect(page.locator("#input")).toHaveValue(/^7 5\n/);
  expect(await open("2027-03-01T19:00")).toMatch(/^7 5\n/);
  await press(page, "Show the best");
  const [, par] = (await page.locator("#challenge-status").textContent()).match(/Par is (\d+)/);
  await expect(page.locator("#final-score")).toHaveText(par);
  await press(page, "Undo");
  await expect(page.locator("#input")).toHaveValue(/(\n4 1){5}\n$/);
  await press(page, "Undo");
  await expect(page.locator("#input")).toHaveValue(/^7 4\n/);
  await press(page, "Share my attempt");
  await expect(page.locator("#link")).toHaveValue(/#v1\./);
});
