import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { data, expect, fromRoot, nextFrame, press, serve, test } from "./fixtures.ts";
import { check, expectFindings, program } from "./solutions.ts";

// Axe sees each language, theme and width once. What overflows is looked for at both widths.
for (const [locale, colorScheme, width, otherWidth] of [
  ["en", "light", 1440, 360],
  ["ko", "dark", 360, 1440],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 900 } });

    test("axe finds nothing, and nothing overflows, in any tab @slow", async ({ page }) => {
      const audit = async (ready) => {
        await expect(page.locator(ready).first()).toBeVisible();
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ iframes: false })
          .analyze();
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`),
          ready,
        ).toEqual([]);
        for (const wanted of [otherWidth, width]) {
          await page.setViewportSize({ width: wanted, height: 900 });
          await nextFrame(page);
          const taken = await page.evaluate(() => document.documentElement.scrollWidth);
          expect(taken, ready).toBe(wanted);
        }
      };
      await page.fill("#input", `# 2\n${data("pastes/gaps.txt")}4\n${data("pastes/clean.txt")}`);
      for (const [control, ready] of [
        ["#tool-more", "#plan"],
        ["#tool-make", "#make-line"],
        ["#tool-show", "text=GIF"],
        ["#tab-learn", ".problem"],
        ["#learn-lesson", "#task"],
        ["#learn-methods", ".pseudocode li"],
        ["#method-code summary", "#method-code pre"],
        ["#write-it", "#guide canvas"],
        ["#tab-learn", "#write-it"],
        ["#learn-mistakes", "[data-mistake]"],
        ["#learn-challenge", "#challenge-status"],
      ]) {
        await page.click(control);
        await audit(ready);
      }
      await check(page, "a.js", program("plain.js", ["wave < n * n", "wave < 1"]));
      await audit(".finding");
      await page.click("#share");
      await audit("#link");
      await page.keyboard.press("Escape");
      await page.click("#tab-play");
      await page.fill("#input", data("pastes/short-row.txt"));
      await audit(".old-mark");
      await page.click("#recent");
      await audit("[data-recent]");
    });
  });
}

test("? lists the keys, and a screen reader gets the board as a table", async ({ page }) => {
  await expect(page.getByRole("row").nth(3)).toHaveText("211shark211");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("row").nth(4)).toHaveText("3320212");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Aim a blizzard");
});

test("with storage blocked and the clipboard refused, the page works and says so", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "caches"])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(Navigator.prototype, "serviceWorker", { get: refuse });
    navigator.clipboard.writeText = async () => refuse();
  });
  await page.reload();
  await press(page, "Sample 4");
  await expect(page.locator("#final-score")).toHaveText("62");
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await press(page, "Copy the input");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(
    data("cases/sample-4.in"),
  );
});

test("the theme button changes the page itself, and the choice is kept", async ({ page }) => {
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(238, 245, 251)");
  await press(page, "Switch between light and dark");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 22, 36)");
  await page.reload();
  await expect(page.locator(".card").first()).toHaveCSS("background-color", "rgb(19, 35, 56)");
});

test("what failed to load without a network loads on a retry", async ({ page }) => {
  let isDown = false;
  const site = await serve((request) => isDown && request.socket.destroy());
  await page.goto(site.url);
  await page.fill("#input", data("cases/sample-4.in"));
  for (const [control, ready] of [
    ["#tool-make", "#make-line"],
    ["#tab-learn", ".problem"],
    ["#learn-methods", ".pseudocode"],
    ["#learn-mistakes", "[data-mistake=stale-tail]"],
    ["#learn-challenge", "text=proved best"],
  ]) {
    if (control.startsWith("#learn-")) {
      // Or the judge's worker would be there already.
      await page.goto(`${site.url}?learn=problem`);
      await expect(page.locator(".problem")).toBeVisible();
    }
    isDown = true;
    await page.click(control);
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
    await expect(page.locator("main")).not.toContainText(/TypeError|fetch|worker/);
    isDown = false;
    await press(page, "Try again");
    await expect(page.locator(ready)).toBeVisible();
    if (ready === ".pseudocode")
      await expect(page.locator(".methods")).toHaveCSS("display", "grid");
  }
  isDown = true;
  await page.click("#language");
  await expect(page.locator(".toast")).toContainText("The download failed. Check your connection.");
  isDown = false;
  await page.click("#language");
  await expect(page.locator("#share")).toHaveText("공유");
  site.close();
});

test("a browser without WebAssembly gets a message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/WebAssembly with SIMD.*ReferenceError/s);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("everything works after one visit, Python too once it was fetched @slow", async ({
    page,
  }) => {
    const site = await serve();
    await page.goto(site.url);
    await check(page, "a.py", "(");
    await isControlled(page);
    site.close();
    await page.goto(`${site.url}?lang=ko`);
    expect(await check(page, "a.py", "print(28)")).toBe("wrong-answer");
    await expectFindings(page, ["ignores-input"]);
    await page.click("#tab-learn");
    await expect(page.locator(".problem")).toContainText("파괴합니다");
  });

  test("a new release replaces the cached one, and the work stays", async ({ page }) => {
    const built = (name) => readFileSync(fromRoot(`www/dist/${name}`), "utf8");
    const release = {
      "sw.js": [
        "text/javascript",
        built("sw.js").replace(/(index\.html["`],revision:["`])/, "$1new"),
      ],
      "index.html": ["text/html", built("index.html").replace("<title>", "<title>New ")],
    };
    let isReleased = false;
    const site = await serve((request, response) => {
      const [type, body] =
        (isReleased && release[request.url.split("/").at(-1).split("?")[0]]) || [];
      return body && response.writeHead(200, { "content-type": type }).end(body);
    });
    await page.goto(site.url);
    await isControlled(page);
    await page.fill("#input", data("pastes/js-array.txt"));
    isReleased = true;
    await page.reload();
    await press(page, "Reload the page");
    await expect(page).toHaveTitle(/^New Marble Blizzard/);
    await expect(page.locator("#input")).toHaveValue(data("pastes/js-array.txt"));
    site.close();
  });
});
