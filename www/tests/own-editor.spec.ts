// A file that is edited elsewhere is checked at each save.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, paste, press, test } from "./fixtures.ts";
import { saveByRenaming, startServer } from "./server.ts";
import { expectFindings, open, program } from "./solutions.ts";

const NAME = "내 풀이.js";
const WRONG = program("plain.js", ["wave < n * n", "wave < 1"]);
const OTHER_WRONG = program("plain.js", ["length >= 4", "length >= 3"]);
const BROKEN = "const (";

const notice = (page) => page.locator("#followed");
const editor = (page) => page.locator(".cm-content");
const expectVerdict = (page, verdict) =>
  expect(page.locator("#verdict")).toHaveAttribute("data-verdict", verdict, { timeout: 60_000 });

function writeSolution(folder, content) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, NAME), content);
  return join(folder, NAME);
}

test("the served file is checked at each save, and never replaces edits unasked @slow", async ({
  context,
}, { outputDir }) => {
  const file = writeSolution(
    outputDir,
    Buffer.from(`\ufeff${WRONG.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  const { address, stop } = await startServer(file);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  /** The second answer is asked for only once the first has been dealt with. */
  const twoPolls = async () => {
    for (const _ of [1, 2]) await page.waitForRequest(/\/followed\//);
  };
  try {
    await page.goto(address.href);
    await expect(notice(page)).toContainText(`Following ${NAME}: each save is checked.`);
    await expectFindings(page, ["single-wave"]);
    await page.click("#share");
    const copyable = [
      page.url(),
      await page.inputValue("#link"),
      await page.evaluate("history.state"),
    ];
    expect(JSON.stringify(copyable)).not.toContain(address.searchParams.get("follow"));
    await page.keyboard.press("Escape");

    // On the way, a save may leave no file, or an empty one. Each poll meets one of those steps.
    const steps = [
      () => rmSync(file),
      () => writeFileSync(file, ""),
      () => writeFileSync(file, WRONG),
    ];
    const seen = [];
    await page.route(
      /\/followed\//,
      async (route) => {
        seen.push([await notice(page).textContent(), await editor(page).textContent()].join());
        steps.shift()?.();
        await route.continue();
      },
      { times: 4 },
    );
    await expect.poll(() => seen.length).toBe(4);
    expect(new Set(seen).size).toBe(1);

    // This check would go on for minutes.
    saveByRenaming(
      file,
      `for (const end = Date.now() + 500; Date.now() < end; ) "x".repeat(1e5).indexOf("y");\n${program("plain.js")}`,
    );
    await expect(page.locator("#check")).toBeDisabled();
    saveByRenaming(file, OTHER_WRONG);
    await expectFindings(page, ["threshold-three"]);
    await expect(page.locator("iframe")).toHaveCount(0);

    await page.reload();
    await expectFindings(page, ["threshold-three"]);
    await editor(page).press("ControlOrMeta+Home");
    await page.keyboard.type("// mine ");
    saveByRenaming(file, BROKEN);
    await page.reload();
    await expect(notice(page)).toContainText("Paused");
    await twoPolls();
    await expect(editor(page)).toContainText("// mine");
    await press(page, "Load the file");
    await expect(editor(page)).toHaveText(BROKEN);
    await expectVerdict(page, "compile-error");
    await page.click("#recent-solutions");
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/\/\/ mine/]);
    await page.keyboard.press("Escape");

    rmSync(file);
    await expect(notice(page)).toContainText(`${NAME} is gone or cannot be read.`);
    saveByRenaming(file, WRONG);
    await expectFindings(page, ["single-wave"]);
  } finally {
    await stop();
  }
  await expect(notice(page)).toContainText("marble-blizzard has ended");
  await press(page, "Stop following");
  await expect(notice(page)).toBeHidden();
  expect(faults).toEqual([]);
});

test("a file that is opened or dropped is followed through its handle @slow", async ({ page }, {
  outputDir,
}) => {
  const save = (text) =>
    page.evaluate(
      async ([name, text]) => {
        const folder = await navigator.storage.getDirectory();
        const handle = await folder.getFileHandle(name, { create: true });
        await new Blob([text]).stream().pipeTo(await handle.createWritable());
        window.showOpenFilePicker = async () => [handle];
      },
      [NAME, text],
    );
  await save(BROKEN);
  await page.click("#tab-check");
  await press(page, "Open one solution or several");
  await expect(editor(page)).toHaveText(BROKEN);
  await expect(notice(page)).toContainText(`Following ${NAME}`);
  await save(WRONG);
  await expectFindings(page, ["single-wave"]);

  // Edits that are then saved to the file end the pause.
  await paste(page, OTHER_WRONG, ".cm-content");
  await expect(notice(page)).toContainText("Paused");
  await save(OTHER_WRONG);
  await expectFindings(page, ["threshold-three"]);
  await expect(notice(page)).toContainText("Following");

  await open(page, "other.js", "// another file");
  await expect(notice(page)).toBeHidden();

  const file = writeSolution(outputDir, "// dropped");
  const { x, y } = await editor(page).boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 10, data });
  await expect(editor(page)).toHaveText("// dropped");
  saveByRenaming(file, BROKEN);
  await expectVerdict(page, "compile-error");
  writeFileSync(file, "");
  await expect(notice(page)).toContainText(`${NAME} is empty.`);
  await expect(editor(page)).toHaveText(BROKEN);

  // Where the browser refuses handles, the plain picker opens.
  await page.evaluate(() => {
    window.showOpenFilePicker = () => Promise.reject(new DOMException("", "SecurityError"));
  });
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Open one solution or several");
  await (await choosing).setFiles({
    name: "a.js",
    mimeType: "text/plain",
    buffer: Buffer.from("1"),
  });
  await expect(editor(page)).toHaveText("1");
});
