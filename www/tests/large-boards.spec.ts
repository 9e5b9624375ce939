import init, {
  cast,
  internal_generate,
  new_board,
  seek,
  snapshot,
  solve,
  step,
} from "../pkg/blizzard.js";
import { cell, expect, openCase, pixels, press, test } from "./fixtures.ts";
import { program } from "./solutions.ts";

test.beforeAll(() => init());

test("the wasm engine agrees with a plain solution after every cast", () => {
  const source = program("right.js", [
    "line = pairs.slice(0, n * n - 1);",
    "line = pairs.slice(0, n * n - 1); seen.push({ line, score });",
  ]);
  const plain = new Function("require", "console", "seen", source);
  const families = [
    "random",
    "shrinking",
    "cascade",
    "edge",
    "wipe-out",
    "colliding",
    "sparse",
    "overflow",
    "deepest",
  ];
  for (let seed = 0; seed < 360; seed++) {
    const text = internal_generate(
      families[seed % 9],
      "boj",
      [3, 5, 7, 9, 11, 13, 25, 49][seed % 8],
      8,
      seed,
    );
    const [board, expected, actual] = [new_board(text), [], []];
    plain(() => ({ readFileSync: () => text }), { log() {} }, expected);
    while (step(board)) actual.push({ line: snapshot(board).line, score: snapshot(board).score });
    expect(JSON.stringify(actual), text).toBe(JSON.stringify(expected));
    seek(board, 0);
    const [{ direction, distance }] = snapshot(board).casts;
    expect(
      cast(board, direction, distance).reduce((sum, phase) => sum + phase.points, 0),
      text,
    ).toBe(expected[0].score);
  }
});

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
  const small = await pixels(page);
  await page.setInputFiles("#input-file", {
    name: "big.in",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await expect(page.locator("#final-score")).toHaveText(String(solve(text)));
  await press(page, "To the end");
  await expect(page.locator("#score")).toHaveText(String(solve(text)));
  expect(await pixels(page)).not.toBe(small);
});

test("the overlay, the hint and the planner", async ({ page }) => {
  await page.click("#tool-best");
  const plain = await pixels(page);
  await press(page, "Show each cast's points");
  expect(await pixels(page)).not.toBe(plain);
  await press(page, "Hint");
  await expect(page.locator("#narration")).toContainText("down 2 would score 28");

  await press(page, "Sample 3");
  await page.click("#plan");
  await expect(page.locator("#plan-outcome")).toContainText("+53, proved best");
  await press(page, "Play the plan");
  await expect(page.locator("#final-score")).toHaveText("53");
});

test("a long search can be stopped, and its plan played", async ({ page }) => {
  await openCase(page, "full-49.in");
  await page.click("#tool-best");
  await page.fill("#plan-count", "100");
  await page.click("#plan");
  await expect(page.locator("#plan-outcome")).toContainText("not proved");
  await press(page, "Stop");
  const [, score] = (await page.locator("#plan-outcome").textContent()).match(/\+(\d+)/);
  await press(page, "Play the plan");
  await expect(page.locator("#final-score")).toHaveText(score);
});
