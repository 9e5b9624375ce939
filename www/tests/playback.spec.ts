import {
  cell,
  data,
  expect,
  gridOf,
  openCase,
  pixels,
  position,
  press,
  scrubTo,
  seenGrid,
  test,
} from "./fixtures.ts";

test("keys step through the phases, each with its sentence", async ({ page }) => {
  const narration = page.locator("#narration");
  for (const sentence of ["destroys 2 marbles", "fill 2 empty cells", "2 runs explode"]) {
    await page.keyboard.press("ArrowRight");
    await expect(narration).toContainText(sentence);
  }
  await expect(page.locator("#score")).toHaveText("23");
  await expect(page.locator(".tally")).toHaveText(["1×0", "2×4", "3×5"]);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => position(page)).toBe(2);
  await page.keyboard.press("End");
  await expect(page.locator("#score")).toHaveText("28");
  await expect(narration).toContainText("its length, then its number");
  await page.keyboard.press("Home");
  await expect(page.locator("#score")).toHaveText("0");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
});

test("every phase moves, and a frame depends only on the playhead", async ({ page }) => {
  const moments = [0, 1, 2, 6].flatMap((phase) => [phase + 0.3, phase + 0.4, phase + 0.7]);
  const forward = [];
  for (const moment of moments) {
    await scrubTo(page, moment);
    forward.push(await pixels(page));
  }
  expect(new Set(forward).size).toBe(moments.length);
  for (const moment of moments.toReversed()) {
    await scrubTo(page, moment);
    expect(await pixels(page), `at ${moment}`).toBe(forward.pop());
  }
});

test("reduced motion shows stills", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await scrubTo(page, 1.1);
  const before = await pixels(page);
  await scrubTo(page, 1.4);
  expect(await pixels(page)).toBe(before);
  await scrubTo(page, 1.6);
  expect(await pixels(page)).not.toBe(before);
});

test("a click in mid-cast completes it, replaces the later casts, and can be undone", async ({
  page,
}) => {
  const dressed = data("cases/sample-4.in").replaceAll(/^/gm, "// ");
  await page.fill("#input", dressed);
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
  await scrubTo(page, 1.5);
  await page.mouse.click(...(await cell(page, 7, 2, 0)));
  await expect(page.locator("#input")).toHaveValue(/^7 2\n(.{13}\n){7}1 3\n4 2\n$/);
  await press(page, "Undo");
  await expect(page.locator("#input")).toHaveValue(dressed);
  await expect(page.locator("#final-score")).toHaveText("62");
  await press(page, "Redo");
  await expect(page.locator(".cast")).toHaveCount(2);
});

test("in mid-cast the preview shows the board that a click will hit", async ({ page }) => {
  await press(page, "To the end");
  const point = await cell(page, 7, 2, 0);
  await page.mouse.move(...point);
  const atEnd = await pixels(page);
  await page.mouse.move(0, 0);
  await scrubTo(page, 2.5);
  await page.mouse.move(...point);
  expect(await pixels(page)).toBe(atEnd);
  await expect(page.locator("#narration")).toContainText("Once cast 1 is complete");
  const [, points] = (await page.textContent("#narration")).match(/would score (\d+)/);
  const sum = Number(await page.textContent("#score")) + Number(points);
  await page.mouse.click(...point);
  await expect(page.locator("#final-score")).toHaveText(String(sum));
});

test("undo goes by the key's letter, or else by its place", async ({ page }) => {
  const sample = data("cases/sample-1.in");
  for (const [key, code, undoes] of [
    ["z", "KeyY", true], // German
    ["z", "KeyW", true], // French
    ["ㅋ", "KeyZ", true], // Korean
    [";", "KeyZ", false], // Dvorak
  ]) {
    await press(page, "Sample 2");
    await page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey: true });
    await expect(page.locator("#input"), key).toHaveValue(
      undoes ? sample : data("cases/sample-2.in"),
    );
  }
});

test("a scrub ends an aim, and a double click casts once", async ({ page }) => {
  await scrubTo(page, 3);
  const plain = await pixels(page);
  await scrubTo(page, 0);
  await page.keyboard.press("w");
  await scrubTo(page, 3);
  await expect(page.locator("#narration")).toContainText("wave 1");
  expect(await pixels(page)).toBe(plain);

  await page.mouse.dblclick(...(await cell(page, 7, 2, 0)), { delay: 30 });
  await expect(page.locator(".cast")).toHaveCount(2);
});

test("a click outside a dialog closes it, and a drag out of it does not", async ({ page }) => {
  await page.click("#share");
  await page.locator("dialog h2").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.locator("dialog")).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("the keyboard aims and casts", async ({ page }) => {
  for (const key of ["s", "s", "s", "w"]) await page.keyboard.press(key);
  await expect(page.locator("#narration")).toContainText("down 2 would score 28");
  await page.keyboard.press("a");
  await page.keyboard.press("Enter");
  await expect(page.locator("#input")).toHaveValue(/\n3 1\n$/);
});

test("pointing at a marble in either view marks it in both", async ({ page }) => {
  const plain = [await pixels(page), await pixels(page, "#line")];
  await page.mouse.move(...(await cell(page, 7, 1, 1)));
  const marked = [await pixels(page), await pixels(page, "#line")];
  expect(marked.map((it, view) => it === plain[view])).toEqual([false, false]);
  const { x, y, width } = await page.locator("#line").boundingBox();
  await page.mouse.move(x + (width * 4.65) / 50.3, y + 24);
  expect([await pixels(page), await pixels(page, "#line")]).toEqual(marked);
});

test("the list of casts jumps, however long it is", async ({ page }) => {
  await openCase(page, "full-49.in");
  await page.locator("#casts").evaluate((list) => list.scrollTo(0, 1e6));
  await page.getByRole("button", { name: /^100\b/ }).click();
  await expect(page.locator("#score")).toHaveText("695");
});

test.describe("on a phone, in Korean and in the dark", () => {
  const viewport = { width: 360, height: 740 };
  test.use({
    viewport,
    deviceScaleFactor: 3,
    hasTouch: true,
    locale: "ko-KR",
    colorScheme: "dark",
  });

  test("the page fits, the board is sharp, and a tap casts", async ({ page, site }) => {
    await expect(page.locator("#share")).toHaveText("공유");
    await page.touchscreen.tap(...(await cell(page, 7, 0, -3)));
    await expect(page.locator("#input")).toHaveValue(/\n1 3\n$/);
    await openCase(page, "full-49.in");
    expect(await seenGrid(page, 49)).toEqual(gridOf(data("cases/full-49.in")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.locator("#board").evaluate((it) => it.width / it.clientWidth)).toBe(3);
    await page.goto(`${site}?lang=en`);
    await expect(page.locator("#share")).toHaveText("Share");
  });
});

test("the cast list ties the input to the board, and opens into phases", async ({ page }) => {
  await expect(page.getByRole("button", { name: "Sample 1" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await expect(page.locator("#random-size")).toHaveValue("7");
  await expect(page.locator("#counter")).toHaveText("0/1");
  await page.getByRole("button", { name: "2 2 down 2" }).click();
  const phases = page.locator(".phases button");
  await expect(phases).toHaveText([
    "blizzard",
    "slide",
    "wave 1",
    "slide",
    "wave 2",
    "slide",
    "transform",
  ]);
  await press(page, "wave 2");
  await expect(page.locator("#narration")).toContainText("Cast 1 · wave 2");
  await expect(page.locator(".phases [aria-pressed=true]")).toHaveText("wave 2");
  await expect(page.locator("#counter")).toHaveText("1/1");
  await press(page, "Sample 4");
  await expect(page.locator("#panel-play .cast-ticks i")).toHaveCount(7);
  await press(page, "Deep cascade");
  await scrubTo(page, 17);
  await expect(page.locator(".phases [aria-pressed=true]")).toBeInViewport({ ratio: 0.9 });
});
