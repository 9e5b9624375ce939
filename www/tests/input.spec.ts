import { readFileSync } from "node:fs";
import {
  cell,
  data,
  dataPath,
  expect,
  gridOf,
  paste,
  position,
  press,
  scrubTo,
  seenGrid,
  test,
} from "./fixtures.ts";

test("bad input marks its line, and the text and the last good board stay", async ({ page }) => {
  await page.fill("#input", data("pastes/short-row.txt"));
  await expect(page.locator("#problem")).toHaveText(
    /Line 4, column 1 This row has 4 numbers, not 5/,
  );
  await expect(page.locator(".faulty-line")).toHaveCSS("translate", "0px 57px");
  await expect(page.locator("#input")).toHaveValue(data("pastes/short-row.txt"));
  expect(await seenGrid(page, 7)).toEqual(gridOf(data("cases/sample-1.in")));
  await page.click("#language");
  await expect(page.locator("#problem")).toContainText("숫자가 5개여야 하는데 4개");
});

test("with a typo the board is marked as old everywhere, and the text is kept", async ({
  page,
}) => {
  const broken = data("cases/sample-4.in").replace("1 1 1", "1 1");
  await page.fill("#input", data("cases/sample-4.in"));
  await page.fill("#input", broken);
  await page.click("#tab-learn");
  await page.click("#learn-lesson");
  await expect(page.locator("#task")).toBeVisible();
  await page.click("#tab-play");
  expect(await seenGrid(page, 7)).toEqual(gridOf(data("cases/sample-4.in")));
  await expect(page.locator("#panel-play .old-mark")).toBeVisible();

  await page.mouse.click(...(await cell(page, 7, 1, 0)));
  await expect(page.locator(".toast")).toContainText("old board");
  await page.click("#tool-make");
  for (const name of ["Add a cast", "Paint 1s"]) await press(page, name);
  for (const name of ["Share", "Download .in"]) {
    await press(page, name);
    await expect(page.getByRole("dialog")).toContainText("Old board");
    await page.keyboard.press("Escape");
  }
  await expect(page.locator("#input")).toHaveValue(broken);
  await press(page, "Go back to its input");
  await expect(page.locator("#input")).toHaveValue(data("cases/sample-4.in"));
});

test("a first paste replaces the sample, and Space then pauses it", async ({ page }) => {
  await expect(page.getByText("Paste your own input")).toBeVisible();
  await paste(page, data("cases/sample-4.in"), "#input", false);
  await expect(page.locator("#final-score")).toHaveText("62");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
  await expect(page.locator("#input")).toHaveValue(data("cases/sample-4.in"));
});

test("an input pasted after Enter at the end is added as a case, and shown", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), data("cases/sample-4.in"));
  for (const key of ["ControlOrMeta+End", "Enter", "ControlOrMeta+v"])
    await page.locator("#input").press(key);
  await expect(page.locator("#cases [aria-pressed=true]")).toHaveText("2");
  await expect(page.locator("#final-score")).toHaveText("62");
});

test("Ctrl+Z keeps the caret, and undoes nothing in another tab", async ({ page }) => {
  await page.locator("#input").evaluate((field) => {
    field.focus();
    field.setSelectionRange(17, 17);
  });
  await page.keyboard.type(" 0");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator("#input")).toHaveValue(data("cases/sample-1.in"));
  expect(await page.locator("#input").evaluate((field) => field.selectionStart)).toBe(17);

  await press(page, "Sample 4");
  await page.click("#tab-check");
  await expect(page.locator("#check")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator("#input")).toHaveValue(data("cases/sample-4.in"));
});

test("the chosen case stays through typing and a cast, and the other is kept", async ({ page }) => {
  await page.fill("#input", data("pastes/two-cases.txt"));
  await page.locator("#cases button").last().click();
  await page.locator("#input").press("Space");
  await expect(page.locator("#final-score")).toHaveText("28");
  await page.mouse.click(...(await cell(page, 7, 1, 0)));
  await expect(page.locator("#cases [aria-pressed=true]")).toHaveText("2");
  await expect(page.locator(".cast")).toContainText("right 1");
  await page.locator("#cases button").first().click();
  await expect(page.locator("#final-score")).toHaveText("27");
});

test("a direction of the other rules offers to switch", async ({ page }) => {
  await page.fill("#input", data("cases/codetree-rules.in"));
  await press(page, "Use the CodeTree rules");
  await expect(page.locator("#final-score")).toHaveText("53");
});

test("the examples are one click away", async ({ page }) => {
  for (const [index, score] of ["28", "0", "39", "62"].entries()) {
    await press(page, `Sample ${index + 1}`);
    await expect(page.locator("#final-score")).toHaveText(score);
  }
  await page.click("#tool-more");
  await page.selectOption("#random-size", "49");
  await expect(page.locator("#input")).toHaveValue(/^49 100\n/);
  await press(page, "Deep cascade");
  await expect(page.locator("#scrubber")).toHaveAttribute("max", String(3 + 2 * 597));
});

// The reader's own tests have every kind of text. Only the bytes are the browser's work.
test("a file opens in each encoding that Windows saves", async ({ page }) => {
  for (const name of ["windows-bom.txt", "powershell-utf16.txt", "korean-title-cp949.txt"]) {
    await page.fill("#input", data("cases/sample-4.in"));
    await expect(page.locator("#final-score")).toHaveText("62");
    await page.setInputFiles("#input-file", dataPath(`pastes/${name}`));
    await expect(page.locator("#final-score"), name).toHaveText("27");
  }
});

test("a dropped file opens", async ({ page }) => {
  const bytes = [...readFileSync(dataPath("pastes/korean-title-cp949.txt"))];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "input.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(page.locator("#final-score")).toHaveText("27");
});

test("a file whose lost letters matter is refused with the cause", async ({ page }) => {
  // "위 1" in CP949.
  const buffer = Buffer.from("3 1\n1 2 3\n1 0 2\n3 1 2\n\xc0\xa7 1\n", "latin1");
  await page.setInputFiles("#input-file", { name: "a.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("#problem")).toContainText("Save the file as UTF-8");
});

test("notes, answers, cases and warnings are shown, as text", async ({ page }) => {
  const remarks = page.locator("#remarks");
  await page.fill("#input", `x <img src=x> y\n${data("pastes/arrow-answer.txt")}`);
  await expect(remarks).toContainText("The stated answer 28 differs from the score, 27");
  await expect(remarks).toContainText("x <img src=x> y");
  await page.fill("#input", data("pastes/two-cases.txt"));
  await page.locator("#cases button").last().click();
  await expect(page.locator("#final-score")).toHaveText("28");
  await page.fill("#input", data("pastes/gaps.txt"));
  await expect(remarks).toContainText("the judge would never give this");
});

test("a link holds the rules and the phase, and opens when pasted", async ({ page }) => {
  await page.selectOption("#rules", "codetree");
  await page.fill("#input", data("cases/codetree-rules.in"));
  await scrubTo(page, 2.7);
  const fragment = "#v1.DYAJAMSg3DPBq0T9pK4PgNMezFUvLg";
  await expect(page).toHaveURL((url) => url.hash === fragment);
  await press(page, "Sample 1");
  await paste(page, `https://elsewhere.example/${fragment}`);
  await expect(page.locator("#input")).toHaveValue(data("cases/codetree-rules.in"));
  await expect(page.locator("#rules")).toHaveValue("codetree");
  expect(await position(page)).toBe(3);
});

test("a cut link says so", async ({ page, site }) => {
  await page.goto("about:blank");
  await page.goto(`${site}#v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEw`);
  await expect(page.getByRole("dialog")).toContainText("cut short or altered");
});

test("a board too large for a link is offered as a file", async ({ page }) => {
  const text = `201 1\n${`${"1 ".repeat(200)}2\n`.repeat(201)}1 1\n`;
  await page.setInputFiles("#input-file", {
    name: "big.in",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await expect(page).toHaveURL((url) => url.hash === "");
  await page.click("#share");
  const saving = page.waitForEvent("download");
  await press(page, "Download the input");
  expect(readFileSync(await (await saving).path(), "utf8")).toHaveLength(text.length);
});
