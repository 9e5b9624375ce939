import init, { internal_generate, solve } from "../pkg/blizzard.js";
import {
  cell,
  expect,
  MARBLE_COLOURS,
  nextFrame,
  openCase,
  paste,
  pixels,
  press,
  test,
} from "./fixtures.ts";

test.beforeAll(() => init());

test("the wheel and keys zoom and pan, and a drag casts nothing", async ({ page }) => {
  await openCase(page, "full-49.in");
  const whole = await pixels(page);
  const [x, y] = await cell(page, 49, 0, 0);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -2000);
  await expect.poll(() => pixels(page)).not.toBe(whole);
  // At the closest, seven cells span the view.
  const pitch = (await cell(page, 49, 7, 0))[0] - x;
  await page.mouse.move(x + 2 * pitch, y);
  await expect(page.locator("#narration")).toContainText("right 2");
  await page.mouse.down();
  await page.mouse.move(x - pitch, y, { steps: 20 });
  await page.mouse.up();
  await expect(page.locator("#final-score")).toHaveText("695");
  await page.keyboard.press("Shift+ArrowRight");
  await page.mouse.click(x, y);
  await expect(page.locator("#input")).toHaveValue(/\n4 4\n$/);
  await page.mouse.move(0, 0);
  await press(page, "Undo");
  await page.keyboard.press("0");
  expect(await pixels(page)).toBe(whole);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a pinch makes 49×49 large enough to tap", async ({ page }) => {
    await openCase(page, "full-49.in");
    const [x, y] = await cell(page, 49, 0, 0);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, apart) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: apart
          ? [
              { x: x - apart, y },
              { x: x + apart, y },
            ]
          : [],
      });
    await touch("touchStart", 10);
    for (let apart = 15; apart <= 120; apart += 5) await touch("touchMove", apart);
    await touch("touchEnd");
    await expect(page.locator("#final-score")).toHaveText("695");
    await page.touchscreen.tap(x, y + 2 * 48);
    await expect(page.locator("#input")).toHaveValue(/\n2 2\n$/);
  });
});

test("the largest board gives its score and is drawn", async ({ page }) => {
  const text = internal_generate("random", "boj", 1001, 50, 1);
  await page.setInputFiles("#input-file", {
    name: "big.in",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await expect(page.locator("#final-score")).toHaveText(String(solve(text)));
  await press(page, "To the end");
  await expect(page.locator("#score")).toHaveText(String(solve(text)));
  await nextFrame(page);
  // A marble is smaller than a pixel here, so the canvas is judged by its share of their colours.
  const share = await page.locator("#board").evaluate((board, colours) => {
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    const counts = colours.map(() => 0);
    for (let at = 0; at < data.length; at += 4) {
      const marble = colours.findIndex((colour) =>
        colour.every((it, part) => Math.abs(it - data[at + part]) < 45),
      );
      if (marble >= 0 && data[at + 3] > 0) counts[marble]++;
    }
    return counts.map((count) => count / (data.length / 4));
  }, MARBLE_COLOURS);
  expect(share[0] + share[1] + share[2]).toBeGreaterThan(0.9);
  expect(Math.min(...share)).toBeGreaterThan(0.001);
});

test("the overlay, the hint and the planner", async ({ page }) => {
  await page.click("#tool-more");
  const plain = await pixels(page);
  await press(page, "Show each cast's points");
  expect(await pixels(page)).not.toBe(plain);
  await press(page, "Hint");
  await expect(page.locator("#narration")).toContainText("down 2 would score 28");

  await press(page, "Sample 3");
  await page.click("#plan");
  await expect(page.locator("#plan-outcome")).toContainText("From the start: +53, proved best");
  await press(page, "Play the plan");
  await expect(page.locator("#final-score")).toHaveText("53");

  await press(page, "Sample 3");
  await press(page, "To the end");
  await page.click("#plan");
  await expect(page.locator("#plan-outcome")).toContainText("proved best");
  await press(page, "To the start");
  await expect(page.locator("#plan-outcome")).toContainText("After cast 4: +29, proved best");
  await press(page, "After cast 4");
  await expect(page.locator("#score")).toHaveText("39");
});

test("a long search can be stopped, and its plan played", async ({ page }) => {
  await openCase(page, "full-49.in");
  await page.click("#tool-more");
  await page.fill("#plan-count", "100");
  await page.click("#plan");
  await expect(page.locator("#plan-outcome")).toContainText("not proved");
  await press(page, "Stop");
  const [, score] = (await page.locator("#plan-outcome").textContent()).match(/\+(\d+)/);
  await press(page, "Play the plan");
  await expect(page.locator("#final-score")).toHaveText(score);
});

test("a large paste is read in a worker, with its warnings or its error", async ({ page }) => {
  const text = internal_generate("random", "boj", 241, 30, 1);
  const worker = page.waitForEvent("worker");
  await paste(page, `${text}answer: ${solve(text)}`);
  expect((await worker).url()).toContain("reading-worker");
  await expect(page.locator("#final-score")).toHaveText(String(solve(text)));
  await expect(page.locator("#remarks")).toContainText(/matches.*N is 241/);
  await paste(page, text.replace(/\d\n/, "0\n7 "));
  await expect(page.locator("#problem")).toContainText("Line 2");
});
