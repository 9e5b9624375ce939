import { readdirSync, readFileSync, statSync } from "node:fs";
import init, { solve } from "../pkg/blizzard.js";
import { expect, fromRoot, paste, position, press, seenGrid, serve, test } from "./fixtures.ts";
import { check, counterexample, expectFindings, open, program, verdict } from "./solutions.ts";

const prints = (name) =>
  readFileSync(fromRoot(`crates/blizzard-judge/tests/data/prints/${name}.txt`), "utf8");

test.beforeAll(() => init());

test("the language is guessed, and the code stays on this device and out of links", async ({
  page,
}) => {
  await page.click("#tab-check");
  const address = page.url();
  for (const [name, language] of [
    ["right.cpp", "cpp"],
    ["plain.py", "python"],
    ["Main.java", "java"],
    ["plain.js", "javascript"],
  ]) {
    await paste(page, program(name), ".cm-content");
    await expect(page.locator("#solution-language")).toHaveValue(language);
  }
  expect(page.url()).toBe(address);
  await page.reload();
  await page.click("#tab-check");
  await expect(page.locator(".cm-content")).toContainText("const centre");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("another language is diagnosed from typed answers, which outlast a reload", async ({
  page,
}) => {
  await open(page, "main.kt", "fun main() {}");
  await expect(page.locator("#check-advice")).toContainText("blizzard check -c");
  await page.click("#check");
  let hasFailed = false;
  for (let number = 1; number <= 15; number++) {
    const input = await page.getByRole("group", { name: `Input ${number} of 15` }).textContent();
    if (hasFailed) expect(await verdict(page)).toBe("wrong-answer");
    else await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
    // The answers of a program that scores the marbles it hits.
    const codetree = input.replace(/^([1-4]) (\d)$/gm, (line, code, reach, at) =>
      at ? `${[3, 1, 2, 0][code - 1]} ${reach}` : line,
    );
    const answer = solve(codetree, { rules: "codetree" });
    hasFailed ||= answer !== solve(input);
    await page.fill("#answer", String(answer));
    if (number === 8) await page.reload();
    await page.press("#answer", "Enter");
  }
  await expectFindings(page, ["score-destroyed"]);
  await page.reload();
  await expectFindings(page, ["score-destroyed"]);
});

test("typed answers do not count for code that was edited, even after a reload", async ({
  page,
}) => {
  await open(page, "main.kt", "fun main() {}");
  await page.click("#check");
  await page.fill("#answer", "7");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("group", { name: "Input 2 of 15" })).toBeVisible();
  await page.locator(".cm-content").press("x");
  await page.reload();
  await expect(page.getByRole("group", { name: "Input 1 of 15" })).toBeVisible();
  await expect(page.locator("#answer")).toHaveValue("7");
});

test("Kotlin that imports Java's classes is not taken for Java", async ({ page }) => {
  await page.click("#tab-check");
  await paste(page, "import java.util.*\nfun main() {}", ".cm-content");
  await expect(page.locator("#solution-language")).toHaveValue("other");
});

test("one right typed answer is no pass", async ({ page }) => {
  await open(page, "main.kt", "fun main() {}");
  await page.click("#check");
  await page.fill(
    "#answer",
    String(solve(await page.getByRole("group", { name: "Input 1 of 15" }).textContent())),
  );
  await page.keyboard.press("Enter");
  await press(page, "Finish early");
  await expect(page.locator("#verdict")).toHaveText(
    "Right on 1 of 15 inputs so far. That is not a pass yet.",
    { useInnerText: true },
  );
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
});

test("code that includes only C's headers stays C++ once that is chosen", async ({ page }) => {
  await page.click("#tab-check");
  await page.selectOption("#solution-language", "cpp");
  await paste(page, "#include <stdio.h>\nint main() { bool done; }", ".cm-content");
  await expect(page.locator(".cm-content")).toContainText("done");
  await expect(page.locator("#solution-language")).toHaveValue("cpp");
});

test("code that is edited while its check runs is marked as changed, and never green", async ({
  page,
}) => {
  await open(page, "a.js", program("plain.js"));
  await page.evaluate(() => document.querySelector("#check").click());
  await page.locator(".cm-content").press("x");
  expect(await verdict(page)).toBe("passed");
  await expect(page.locator("#verdict h2")).toContainText("The code has changed");
  await expect(page.locator("#verdict .good")).toHaveCount(0);
  await page.locator(".cm-content").press("Backspace");
  await expect(page.locator("#verdict .good")).toHaveText("Passed");
});

test("a runtime that does not start says so", async ({ page }) => {
  const site = await serve(
    (request, response) =>
      /assets\/worker-/.test(request.url) && response.end("throw new Error('no luck')"),
  );
  await page.goto(site.url);
  await open(page, "a.js", "console.log(1)");
  await page.click("#check");
  await expect(page.locator("#verdict")).toContainText(
    "did not start in this browser (Error: no luck)",
  );
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
  site.close();
});

test("after an edit the last counterexample is tried first", async ({ page }) => {
  await check(page, "a.js", program("plain.js", ["wave < n * n", "wave < 1"]));
  const input = await counterexample(page);
  // Wrong on that input alone, which no generator would happen on first.
  const only = `if (numbers.join() === "${input.trim().split(/\s+/)}") score++; console.log(score);`;
  expect(await check(page, "a.js", program("plain.js", ["console.log(score);", only]))).toBe(
    "wrong-answer",
  );
  expect(await counterexample(page)).toBe(input);
});

test("pasted prints move the playhead to the first that differs", async ({ page }) => {
  await page.fill("#input", prints("input"));
  await page.click("#tab-check");
  await page.click("#fold-prints summary");
  await page.fill("#prints", prints("labelled-grids.right"));
  await expect(page.locator("#prints-outcome")).toContainText("Every board agrees");
  await page.fill("#prints", prints("labelled-grids.wrong"));
  await expect(page.locator("#prints-outcome")).toContainText("The ringed cells differ: 11.");
  expect(await position(page)).toBe(5);
  expect((await seenGrid(page, 5, "figure:last-child canvas"))[3]).toBe("2 2 2 3 0");
  expect((await seenGrid(page, 5, "figure:first-child canvas"))[3]).toBe("0 2 2 3 0");
  const cut = prints("labelled-grids.right").split("\n").slice(0, 9).join("\n");
  await page.fill("#prints", cut);
  await expect(page.locator("#prints-outcome")).toContainText("The output ends inside the grid");
  await page.fill("#prints", "28");
  await press(page, "Compare");
  await expect(page.locator("#prints-outcome")).toContainText("No board found");
});

test("the site has its notices, and no file above 25 MiB", () => {
  const files = readdirSync(fromRoot("www/dist"), { recursive: true });
  expect(
    files.filter((file) => statSync(fromRoot(`www/dist/${file}`)).size > 25 * 2 ** 20),
  ).toEqual([]);
  const notices = [
    "README.txt",
    "llvm.txt",
    "pyodide.txt",
    "python.txt",
    "libraries.md",
    "openjdk.txt",
    "marble-blizzard.txt",
    "rust.html",
  ];
  const libraries = readFileSync(fromRoot("www/dist/licenses/libraries.md"), "utf8");
  for (const name of ["acorn", "modern-gif", "workbox-core", "@codemirror/view", "base64"])
    expect(libraries).toMatch(new RegExp(`^## ${name} .*\\n\\n[^#]`, "m"));
  expect(files).toEqual(expect.arrayContaining(notices.map((name) => `licenses/${name}`)));
});

test("neither a counterexample nor the example costs the user their own work", async ({ page }) => {
  await page.fill("#input", `# mine\n${prints("input")}`);
  await check(page, "a.js", program("plain.js", ["wave < n * n", "wave < 1"]));
  await press(page, "Example with a bug");
  await expect(page.getByText("The code has changed")).toBeVisible();
  await expect(page).toHaveURL((url) => solve(url.href) === 12);
  await page.reload();
  await page.click("#recent-solutions");
  await page.locator("[data-recent]").first().click();
  await expect(page.locator(".cm-content")).toContainText("const centre");
  await expect(page.locator("#final-score")).toHaveText("12");
  await expect(page.locator("#input")).toHaveValue(/^# mine/);
  await page.click("#fold-input summary");
  await press(page, "Open it in Play");
  await expect(page.locator("#input")).toBeVisible();
  await expect(page.locator("#final-score")).toHaveText("12");
  await press(page, "Undo");
  await expect(page.locator("#input")).toHaveValue(/^# mine/);
});

test("code pasted with a fence and line numbers is judged without them, and can be cleaned @slow", async ({
  page,
}) => {
  const code = program("plain.js");
  const numbered = code.replace(
    /^(?=.*\n)/gm,
    (_, at) => `${code.slice(0, at).split("\n").length} `,
  );
  expect(await check(page, "a.js", `\`\`\`js\n${numbered}\`\`\`\n`)).toBe("passed-with-changes");
  await expect(page.locator("[data-adaptation]")).toHaveText([/code fence/, /Line numbers/]);
  await page.getByRole("button", { name: "Clean up the pasted code" }).click();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "passed", {
    timeout: 200_000,
  });
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await expect(page.locator(".cm-content")).toContainText("```");
});
