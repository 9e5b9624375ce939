// What a verdict says beyond its first input, how it is shared, and several solutions at once.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, openTab, paste, press, test } from "./fixtures.ts";
import { check, expectFindings, expectWrongSteps, program, verdict } from "./solutions.ts";

const ONE_WAVE = ["wave < n * n", "wave < 1"];
const CODETREE = [
  ["[-n, n, -1, 1][direction - 1]", "[1, n, -1, -n][direction]"],
  [
    "  line = line.filter(",
    "  for (const place of hit) score += line[spiral.indexOf(place)] ?? 0;\n  line = line.filter(",
  ],
];

test("a wrong answer leads, and a crash has its own input and line", async ({ page }) => {
  const crashing = ["  const pairs =", "  line[0].valueOf();\n  const pairs ="];
  expect(await check(page, "a.js", program("plain.js", ONE_WAVE, crashing))).toBe("wrong-answer");
  await expectFindings(page, ["empty-crash", "single-wave"]);
  await expect(page.getByRole("heading", { name: /^Also: crash.*line 38/ })).toBeVisible();
  await page.getByRole("button", { name: "Show this input" }).last().click();
  await expect(page.locator("#final-score")).toHaveText("0");
});

test("a program with no right answer gets the rules that its blizzard follows", async ({
  page,
}) => {
  const source = program("plain.js", ...CODETREE, ["let score = 0", "let score = 100"]);
  expect(await check(page, "a.js", source)).toBe("wrong-answer");
  await expect(page.locator("#judged-by")).toContainText("CodeTree");
  await expectWrongSteps(page, ["score"]);
  await page.click("#run");
  await expect(page.locator("#trial h2")).toHaveText("Wrong answer on this input");
});

test("the rules are detected until the user chooses @slow", async ({ page }) => {
  expect(await check(page, "a.js", program("plain.js", ...CODETREE))).toBe("passed");
  await expect(page.locator("#judged-by")).toContainText("follows the CodeTree rules more closely");
  await expect(page.locator("#verdict")).toContainText("up to N=25");
  await expect(page.locator("#slowest")).toContainText(/took \d+ ms. That is [\d.]+ times/);
  await page.click("#run");
  await expect(page.locator("#trial h2")).toHaveText("Right on this input");
  await page.reload();
  await page.click("#run");
  await expect(page.locator("#trial h2")).toHaveText("Right on this input");
  await page.selectOption("#check-rules", "boj");
  await expect(page.locator("#trial h2")).toContainText("has changed");
  await page.click("#check");
  expect(await verdict(page)).toBe("wrong-answer");
  await expect(page.locator("#judged-by")).toHaveCount(0);
});

test("a shared verdict opens with both answers and the diagnosis, while the board is that one", async ({
  page,
  site,
}) => {
  await check(page, "a.js", program("plain.js", ONE_WAVE));
  const [expected, actual] = await page.locator("#expected, #actual").allTextContents();
  await press(page, "Share this verdict");
  const link = await page.inputValue("#link");
  expect(link).toMatch(/#v1\.[\w-]+\.r1\.\d+\.alone\.single-wave\.[\da-f]{8}$/);
  await page.keyboard.press("Escape");
  await page.click("#share");
  expect((await page.inputValue("#link")).split(".r1.")[1]).toBe(link.split(".r1.")[1]);
  await page.keyboard.press("Escape");
  await page.locator(".cm-content").press("x");
  await page.click("#share");
  await expect(page.locator("#link")).not.toHaveValue(/\.r1\./);

  const friend = await (await page.context().browser().newContext()).newPage();
  const card = friend.locator("#shared-verdict");
  const expectCard = async () => {
    await expect(card.locator("#shared-expected, #shared-actual")).toHaveText([expected, actual]);
    await expectFindings(friend, ["single-wave"]);
    await expect(card).toBeVisible();
  };
  await friend.goto(link);
  await expectCard();
  await press(friend, "To the end");
  await friend.reload();
  await expectCard();
  await paste(friend, "3 1\n0 0 0\n1 0 0\n0 0 0\n1 1");
  await expect(card).toBeHidden();
  await paste(friend, `look: ${link}.`);
  await expectCard();
  await friend.goto(link.slice(0, -3));
  await expect(card).toContainText("cut short");
  await friend.goto(`${site}#${link.split("#")[1].split(".r1.")[0]}`);
  await expect(card).toBeHidden();
  await friend.context().close();
});

function writeFolder(folder, files) {
  for (const [name, source] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), source);
  }
  return folder;
}

test("a dropped folder is read to its end, with its subfolders", async ({ page }, {
  outputDir,
}) => {
  // The browser lists a hundred entries at a time.
  const many = Array.from({ length: 120 }, (_, index) => [`week 2/${index}.kt`, "fun main() {}"]);
  const folder = writeFolder(join(outputDir, "dropped"), [
    ["a.js", "const ("],
    [".git/b.js", ""],
    ["notes.md", ""],
    ["b.txt", "const ("],
    ["input.txt", "3 1"],
    ["locked/c.py3", "print(1)"],
    ...many,
  ]);
  await page.click("#tab-check");
  await paste(page, "print('mine')", ".cm-content");
  // The tests may run as root, whom no folder is locked against.
  await page.evaluate(() => {
    const { webkitGetAsEntry } = DataTransferItem.prototype;
    DataTransferItem.prototype.webkitGetAsEntry = function () {
      const entry = webkitGetAsEntry.call(this);
      const folders = Object.getPrototypeOf(entry);
      const { createReader } = folders;
      folders.createReader = function () {
        if (this.name !== "locked") return createReader.call(this);
        return { readEntries: (_, refuse) => refuse(new DOMException("", "NotReadableError")) };
      };
      return entry;
    };
  });
  const { x, y } = await page.locator(".cm-content").boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 10, data });
  await expect(page.locator("#group tbody tr")).toHaveCount(123);
  await expect(page.locator("#group tbody tr:nth-child(-n+3)")).toHaveText([
    /^dropped\/a.jsCompile error/,
    /^dropped\/b.txtCompile error/,
    /^dropped\/locked.*cannot be read/,
  ]);
  await expect(page.locator(".cm-content")).toHaveText("print('mine')");
});

test("a folder gets a row for each solution, and can be stopped, reloaded and resumed @slow", async ({
  page,
  site,
}, { outputDir }) => {
  const folder = writeFolder(join(outputDir, "group"), [
    ["a <b>~.js", program("plain.js", ONE_WAVE)],
    ["week 2/c.js", program("plain.js", ...CODETREE)],
    ["week 2/d.js", "\nconst ("],
    ["week 2/e.kt", "fun main() {}"],
    ["node_modules/f.js", ""],
    ["input.txt", ""],
  ]);
  await page.click("#tab-check");
  await paste(page, "print('mine')", ".cm-content");
  await page.setInputFiles("#solution-folder", folder);
  await press(page, "Stop");
  await page.reload();
  await press(page, "Check the rest");
  await expect(page.locator("#group h2")).toContainText("3 of 4", { timeout: 120_000 });
  await page.reload();
  await expect(page.locator("#group tbody tr")).toHaveText([
    /^group\/a <b>~.jsWrong answerBaekjoon rules✓✓[✓?]✗[✓?]✓\d+Only one wave.*Open$/,
    /c.jsPassedCodeTree rules✓{6}\d+ ms$/,
    /d.jsCompile error2SyntaxError: Unexpected token/,
    /e.ktThis language cannot run here$/,
  ]);
  await expect(page.locator("#group a")).toHaveAttribute("href", /\.r1\..*single-wave/);
  await expect(page.locator(".cm-content")).toHaveText("print('mine')");
  await press(page, "Copy the table");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "| group/a \\<b\\>\\~.js | Wrong answer (Baekjoon rules) | ✓ | ✓ |",
  );

  await press(page, "group/a <b>~.js");
  expect(await verdict(page)).toBe("wrong-answer");
  await expect(page.locator("#opened-row")).toContainText("group/a <b>~.js");
  await expect(page.locator("#group")).toBeHidden();
  await press(page, "All solutions");
  await expect(page.getByRole("button", { name: "group/a <b>~.js" })).toBeFocused();
  await page.click("#recent-solutions");
  await expect(page.getByRole("dialog")).toContainText("print('mine')");
  await expect(page.locator("[data-recent]", { hasText: "c.js" })).toContainText("Passed");

  const other = await openTab(page, `${site}?lang=ko`);
  await other.click("#tab-check");
  await expect(other.locator("#group tbody tr").first()).toContainText(/백준.*폭발/);
  await press(other, "닫기");
  await other.reload();
  await page.reload();
  await expect(page.locator("#group tbody tr")).toHaveCount(4);
  await expect(other.locator(".cm-content")).toBeVisible();
  await expect(other.locator("#group")).toBeHidden();
});
