import init, { new_board, seek, snapshot } from "../pkg/blizzard.js";
import { cell, data, expect, gridOf, paste, position, seenGrid, test } from "./fixtures.ts";

function gridAfter(text, turn) {
  const board = new_board(text);
  seek(board, turn);
  return snapshot(board).grid.map((row) => row.join(" "));
}

test("paste sample 4, watch it reach 62, cast, and share the result", async ({ page, browser }) => {
  await init();
  const sample = data("cases/sample-4.in");
  expect(await seenGrid(page, 7)).toEqual(gridOf(data("cases/sample-1.in")));

  await paste(page, sample);
  await expect(page.locator("#final-score")).toHaveText("62");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await page.selectOption("#speed", "16");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
  await expect(page.locator("#score")).toHaveText("62");
  expect(await seenGrid(page, 7)).toEqual(gridAfter(sample, 7));

  const target = await cell(page, 7, -3, 0);
  await page.mouse.move(...target);
  await expect(page.locator("#narration")).toContainText("left 3 would score 0");
  await page.mouse.click(...target);
  const extended = `${sample.replace("7 7", "7 8")}3 3\n`;
  await expect(page.locator("#input")).toHaveValue(extended);
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
  await expect(page.locator("#score")).toHaveText("62");

  await page.click("#share");
  await expect(page.getByRole("dialog")).toContainText("only on this computer");
  await expect(page.getByRole("dialog")).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(link);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator("#score")).toHaveText("62");
  await expect(friend.locator("#input")).toHaveValue(extended);
  expect(await position(friend)).toBe(await position(page));
  expect(await seenGrid(friend, 7)).toEqual(gridAfter(extended, 8));
  await friend.close();
});
