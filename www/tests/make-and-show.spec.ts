import { readFileSync } from "node:fs";
import { decode } from "modern-gif";
import {
  cell,
  data,
  expect,
  gridOf,
  openCase,
  pixels,
  press,
  scrubTo,
  seenGrid,
  test,
} from "./fixtures.ts";

async function downloaded(page, button, name?: string) {
  const saving = page.waitForEvent("download", { timeout: 100_000 });
  await press(page, button);
  const file = await saving;
  if (name) expect(file.suggestedFilename()).toBe(name);
  return readFileSync(await file.path());
}

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("painting, typing and resizing share one undo, and warn as they go", async ({ page }) => {
  const input = page.locator("#input");
  await page.click("#tool-make");
  await press(page, "Paint 2s");
  await page.mouse.move(...(await cell(page, 7, -3, -3)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(page, 7, 0, -3)), { steps: 12 });
  await page.mouse.up();
  await expect(input).toHaveValue(/^7 1\n2 2 2 2 0 0 0\n/);
  await expect(page.locator("#remarks")).toContainText(/gaps.*run of 4|run of 4.*gaps/s);
  await press(page, "Undo");
  await expect(input).toHaveValue(data("cases/sample-1.in"));

  for (const key of [".", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#make-line")).toHaveValue(/^2232/);
  await page.fill("#make-line", "1 1 2 1 1");
  await page.fill("#make-size", "3");
  await page.keyboard.press("Tab");
  await expect(input).toHaveValue("3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n");
  await page.fill("#make-line", "11x");
  await expect(page.locator("#make-problem")).toContainText("not x");
  await page.fill("#make-line", "123123123");
  await expect(page.locator("#make-problem")).toContainText("9 cells, and the board only 8");
});

test("a typed line outlasts changes to N and the casts, and is used once it fits", async ({
  page,
}) => {
  const line = page.locator("#make-line");
  const problem = page.locator("#make-problem");
  const input = page.locator("#input");
  const typed = "123 ".repeat(20);
  await page.click("#tool-make");
  await line.fill("");
  await line.pressSequentially(typed);
  await press(page, "Add a cast");
  await page.reload();
  await expect(line).toHaveValue(typed);
  await expect(problem).toContainText("60 cells, and the board only 48");

  // 30 is refused, and on the way to it and to 31 the size is 3.
  for (const size of ["30", "31"]) {
    await expect(problem).toContainText("only 48");
    await page.locator("#make-size").selectText();
    await page.keyboard.type(size);
    await page.keyboard.press("Tab");
    await expect(line).toHaveValue(typed);
  }
  await expect(problem).toBeHidden();
  const [header, ...rows] = (await input.inputValue()).split("\n");
  expect(header).toBe("31 2");
  expect(rows.slice(0, 31).join().match(/[123]/g)).toHaveLength(60);

  await line.fill("12x");
  await page.fill("#make-size", "3");
  await expect(line).toHaveValue("12x");
  await line.press("Escape");
  await expect(line).toHaveValue("12312312");
  await line.fill("12x");
  await press(page, "Sample 1");
  await expect(problem).toBeHidden();
  await expect(line).toHaveValue(/^\d{20,}$/);
});

test("nothing is downloaded while the board does not hold the typed line", async ({ page }) => {
  const names: string[] = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.click("#tool-make");
  await page.fill("#make-line", "1124");
  for (const button of ["Download .in", "Download .out"]) {
    await press(page, button);
    await expect(page.locator(".toast")).toContainText(/Nothing was downloaded.*not 4/);
    await expect(page.locator("#make-line")).toBeFocused();
  }

  // An old board takes no edit, so this line waits until the input is mended.
  await page.fill("#input", "7 1\n0 0");
  await page.fill("#make-line", "1123");
  await press(page, "Go back to its input");
  await press(page, "Download .in");
  await expect(page.locator(".toast")).toContainText("not on the board yet");
  await page.keyboard.press("Enter");
  expect(String(await downloaded(page, "Download .in"))).toContain("0 0 1 0 0 0 0\n0 0 1 2 3 0 0");
  expect(names).toEqual(["blizzard.in"]);
});

test("a link or a text made in mid-phase holds the board and score that the sender sees", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const seen = async (tab) => [await tab.textContent("#score"), await seenGrid(tab, 7)];
  const received = async (link) => {
    const tab = await context.newPage();
    await tab.goto(link);
    await expect(tab.locator("#final-score")).toHaveText("62");
    const result = await seen(tab);
    await tab.close();
    return result;
  };
  await press(page, "Sample 4");
  await page.click("#tool-show");
  // The third phase is the first explosion, which scores from halfway.
  for (const [at, score] of [
    [2.3, "0"],
    [2.7, "23"],
  ]) {
    await scrubTo(page, at);
    await page.click("#share");
    const link = await page.inputValue("#link");
    await page.keyboard.press("Escape");
    await expect(page.locator("#score")).toHaveText(score);
    expect(await received(link)).toEqual(await seen(page));

    await page.locator("#board").press("Home");
    await expect(page).not.toHaveURL(link);
    await scrubTo(page, at);
    await expect(page).toHaveURL(link);
    await press(page, "Copy embed code");
    expect(await received((await clipboard(page)).match(/ src="(.*?)"/)[1])).toEqual(
      await seen(page),
    );

    await scrubTo(page, at);
    await press(page, "Copy as text");
    expect((await clipboard(page)).trim().split("\n")).toEqual(await seenGrid(page, 7));
  }
});

test("a fast stroke paints every cell on its way", async ({ page }) => {
  await page.click("#tool-make");
  await press(page, "Paint 3s");
  await page.mouse.move(...(await cell(page, 7, -3, -3)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(page, 7, 4, -3)));
  await page.mouse.up();
  await expect(page.locator("#input")).toHaveValue(/^7 1\n3 3 3 3 3 3 3\n3 2 1/);
});

test("the click that leaves a number field counts", async ({ page }) => {
  const type = async (field, text) => {
    await field.click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(text);
  };
  await press(page, "Sample 3");
  await page.click("#tool-make");
  await type(page.getByLabel("Distance of cast 1"), "1");
  await type(page.getByLabel("Distance of cast 2"), "3");
  await type(page.getByLabel("Distance of cast 4"), "12");
  await press(page, "Add a cast");
  await expect(page.locator(".toast")).toContainText("Distance of cast 4");
  await expect(page.locator("#input")).toHaveValue(/\n1 1\n2 3\n3 1\n4 3\n1 1\n$/);

  // On its way to 31 the size is 3, which must cut nothing.
  const line = await page.inputValue("#make-line");
  await type(page.locator("#make-size"), "31");
  await press(page, "Delete cast 5");
  await expect(page.locator("#input")).toHaveValue(/^31 4\n.*\n4 3\n$/s);
  await expect(page.locator("#make-line")).toHaveValue(line);
});

test("the wheel scrolls a page over an embedded board, and Ctrl zooms it", async ({
  page,
  site,
}) => {
  await openCase(page, "full-49.in");
  await expect(page).toHaveURL(/#.{700}/);
  const address = page.url().replace("#", "?embed#");
  await page.goto(`${site}licenses/README.txt`);
  await page.setContent(
    `<body style="height: 9000px"><iframe style="margin-top: 500px" width="420" height="620" src="${address}"></iframe>`,
  );
  const embed = page.frameLocator("iframe");
  await expect(embed.locator("#final-score")).toHaveText("695");
  for (const [canvas, by] of [
    ["#board", -100],
    ["#line", -100],
    ["#line", 100],
  ]) {
    await page.evaluate(() => scrollTo(0, 400));
    await embed.locator(canvas).hover();
    await page.mouse.wheel(0, by);
    await expect.poll(() => page.evaluate(() => scrollY), canvas).toBe(400 + by);
  }
  await embed.locator("#board").hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect(embed.locator("#board")).toHaveClass(/holds-touch/);
});

test("casts are edited, moved and deleted, and the case downloads", async ({ page }) => {
  await press(page, "Sample 3");
  await page.click("#tool-make");
  await press(page, "Move cast 1 later");
  await page.keyboard.press("Enter");
  await page.getByLabel("Direction of cast 1").selectOption("right");
  await press(page, "Delete cast 4");
  await press(page, "Add a cast");
  await expect(page.locator("#input")).toHaveValue(/\n4 2\n3 1\n1 3\n1 1\n$/);
  expect(String(await downloaded(page, "Download .in"))).toBe(
    await page.locator("#input").inputValue(),
  );
  expect(String(await downloaded(page, "Download .out"))).toBe(
    `${await page.locator("#final-score").textContent()}\n`,
  );
});

test("pictures are named, saved and shown, and the board is copied as text", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#tool-show");
  await scrubTo(page, 2);
  for (const [button, subject, alt, size] of [
    ["This moment", "cast-1-slide", "The 7×7 board", [1080, 1166]],
    ["Numbered spiral", "cell-numbers", "The cell numbers of the 7×7 board", [1080, 1080]],
    // Two rows of four boards, and eight lines.
    ["Every phase", "cast-1-phases", "Every phase of cast 1", [1600, 2060]],
  ] as const) {
    const png = await downloaded(page, button, `blizzard-7x7-${subject}.png`);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size);
    const shown = await page.getByAltText(alt).getAttribute("src");
    expect(shown === `data:image/png;base64,${png.toString("base64")}`, alt).toBe(true);
  }
  await press(page, "Copy as text");
  expect((await clipboard(page)).trim().split("\n")).toEqual(await seenGrid(page, 7));

  await openCase(page, "full-49.in");
  const moment = () => downloaded(page, "This moment", "blizzard-49x49-start.png");
  const whole = await moment();
  await press(page, "Zoom in (+)");
  expect((await moment()).equals(whole)).toBe(false);
  await press(page, "Show the whole board (0)");
  expect((await moment()).equals(whole)).toBe(true);
});

test("a GIF keeps to its cap and size, can be cancelled, and links to its cast @slow", async ({
  page,
}) => {
  const frames = (bytes) => decode(new Uint8Array(bytes).buffer).frames.length;
  await openCase(page, "deepest-cascade-49.in");
  await page.click("#tool-show");
  await page.getByLabel("Width of a GIF").selectOption("280");
  await press(page, "Whole run");
  await press(page, "Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(frames(await downloaded(page, "Whole run"))).toBe(300);
  await press(page, "Sample 2");
  expect(frames(await downloaded(page, "This cast"))).toBe(1 + 14 + 10 + 25);
  await press(page, "Sample 3");
  await press(page, "To the end");
  const gif = await downloaded(page, "GIF with a link", "blizzard-7x7-cast-4.gif");
  expect(gif.readUInt16LE(6)).toBe(280);
  const markdown = await page.getByLabel("Markdown").inputValue();
  const [, link] = markdown.match(/^\[!\[.+\]\(blizzard-7x7-cast-4\.gif\)\]\((.+)\)$/);
  await page.goto(link);
  await page.locator("#board").press("ArrowRight");
  await expect(page.locator("#narration")).toContainText("Cast 4 · blizzard");
});

test("the embed code shows a compact, playable board", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Sample 4");
  await page.click("#tool-show");
  await press(page, "Copy embed code");
  const [, address] = (await clipboard(page)).match(/^<iframe.* src="(.*?)"/);
  await press(page, "With cell numbers");
  await press(page, "Copy embed code");
  const [, numbered] = (await clipboard(page)).match(/ src="(.*?)"/);
  await page.setViewportSize({ width: 420, height: 620 });
  await page.goto(numbered.replace("&amp;", "&"));
  expect(await seenGrid(page, 7)).toEqual(gridOf(data("cases/sample-4.in")));
  const withNumbers = await pixels(page);
  await page.goto(address);
  await expect(page.locator("#input")).toHaveCount(0);
  await expect(page.locator("#play")).toBeInViewport({ ratio: 1 });
  expect(await seenGrid(page, 7)).toEqual(gridOf(data("cases/sample-4.in")));
  expect(await pixels(page)).not.toBe(withNumbers);
  await press(page, "To the end");
  await expect(page.locator("#score")).toHaveText("62");
});
