// The Recent dialog, and what outlasts a reload beside the input and the solution.

import { readFileSync } from "node:fs";
import { cell, data, expect, openTab, paste, press, serve, test } from "./fixtures.ts";
import { check, program } from "./solutions.ts";

const SAMPLE = data("cases/sample-3.in");
const entries = (page) => page.locator("[data-recent]");
const openFile = async (page, name, text) => {
  await page.setInputFiles("#input-file", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await expect(page.locator("#input")).toHaveValue(new RegExp(`^${text.split("\n")[0]}\n`));
};

test("entries are told apart, searched, deleted, brought back and downloaded", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.hasAsked = true;
    };
  });
  await page.reload();
  await press(page, "Sample 2");
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  for (let number = 1; number <= 22; number++)
    await openFile(page, `<b>${number}.in`, `# case ${number}\n${SAMPLE}# 끝 ${number}번\n`);
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await press(page, "Sample 1");
  await page.click("#recent");
  await expect(entries(page)).toHaveCount(22);
  await expect(entries(page).last()).toHaveText(
    /^<b>1.in# case 1\n.*score 39 · 14 lines.*\d:\d\d/s,
  );

  await page.fill("input[type=search]", "끝 7번");
  await expect(entries(page)).toHaveText([/case 7/]);
  await press(page, "Delete <b>7.in");
  await expect(entries(page)).toHaveCount(0);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.fill("input[type=search]", "<B>8");
  await press(page, "Delete <b>8.in");
  await expect(page.getByRole("dialog")).toContainText("Deleted: <b>8.in");

  await page.reload();
  await page.click("#recent");
  await expect(entries(page)).toHaveCount(21);
  const downloading = page.waitForEvent("download");
  await press(page, "Download all");
  const archive = readFileSync(await (await downloading).path(), "utf8");
  expect(archive.match(/^# 끝 \d+번$/gm)).toHaveLength(21);
  expect(archive).toContain("inputs/07--b-7.in");
  await entries(page).filter({ hasText: "case 7" }).click();
  await expect(page.locator("#input")).toHaveValue(`# case 7\n${SAMPLE}# 끝 7번\n`);
});

test("another tab's last keys are listed, also when it is closed at once", async ({
  page,
  site,
}) => {
  const other = await openTab(page, site);
  await paste(other, `# other\n${SAMPLE}`);
  await other.locator("#input").press("ControlOrMeta+Home");
  await other.keyboard.type("# typed\n");
  await other.close();
  await page.click("#recent");
  await expect(entries(page)).toHaveText([/^# typed\n# other/, /^# other/]);
});

test("an input too long for localStorage outlasts a reload, without a warning", async ({
  page,
}) => {
  await openFile(page, "long.in", `# long\n${`#${"x".repeat(999)}\n`.repeat(6000)}${SAMPLE}`);
  await page.click("#recent");
  await expect(page.getByRole("dialog")).toContainText("stays in this browser");
  await page.reload();
  await expect(page.locator("#final-score")).toHaveText("39");
  await expect(page.locator("#input")).toHaveValue(/^# long/);
  await expect(page.locator("#unsaved")).toBeHidden();
});

test("with the database blocked, the list says only that, and still gives texts back", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await paste(page, `# mine\n${SAMPLE}`);
  await press(page, "Sample 2");
  await expect(page.locator("#unsaved")).toBeVisible();
  await page.click("#recent");
  await expect(page.getByRole("dialog")).toContainText("not being saved");
  await expect(page.getByRole("dialog")).not.toContainText("stays");
  await entries(page).click();
  await expect(page.locator("#final-score")).toHaveText("39");
});

test("a solution is listed with its last verdict, and an input typed beside it is kept", async ({
  page,
}) => {
  await check(page, "a.js", program("plain.js", ["wave < n * n", "wave < 1"]));
  await page.click("#fold-input summary");
  await paste(page, `# first\n${SAMPLE}`, "#check-input");
  await page.keyboard.type("# more");
  await paste(page, `# second\n${SAMPLE}`, "#check-input");
  await press(page, "Example with a bug");
  await page.click("#recent-solutions");
  await expect(entries(page)).toHaveText([/^a.js.*Wrong answer/s]);
  await page.keyboard.press("Escape");
  await page.click("#tab-play");
  await page.click("#recent");
  await expect(entries(page)).toHaveText([/^# second/, /^# first.*Edited/s, /^# first/]);
});

test("a tab whose files a new release has removed offers a reload", async ({ page }) => {
  let isReleased = false;
  const site = await serve(
    (request, response) =>
      isReleased && request.url.includes("/assets/") && response.writeHead(404).end(),
  );
  await page.goto(site.url);
  await paste(page, `# mine\n${SAMPLE}`);
  await page.mouse.click(...(await cell(page, 7, 1, 0)));
  isReleased = true;
  await page.click("#recent");
  await expect(page.locator(".toast")).toContainText("The download failed (HTTP 404)");
  isReleased = false;
  await Promise.all([page.waitForEvent("load"), press(page, "Reload the page")]);
  await page.click("#recent");
  await expect(entries(page)).toHaveText([/^# mine/]);
  site.close();
});
