import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { data, expect, fromRoot, position, press, serve, test } from "./fixtures.ts";
import { check, findings, program } from "./solutions.ts";

for (const [locale, colorScheme, width] of [
  ["en", "light", 1440],
  ["en", "dark", 360],
  ["ko", "light", 360],
  ["ko", "dark", 1440],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 900 } });

    test("axe finds nothing, and nothing overflows, in any tab", async ({ page }) => {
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
        expect(await page.evaluate(() => document.documentElement.scrollWidth), ready).toBe(width);
      };
      await page.fill("#input", `# 2\n${data("pastes/gaps.txt")}4\n${data("pastes/clean.txt")}`);
      for (const [control, ready] of [
        ["#tool-best", "#plan"],
        ["#tool-make", "#make-line"],
        ["#tool-show", "text=GIF"],
        ["#tab-learn", "#task"],
        ["#learn-methods", ".pseudocode li"],
        ["#learn-challenge", "#challenge-status"],
      ]) {
        await page.click(control);
        await audit(ready);
      }
      await check(page, "a.js", program("right.js", ["wave < n * n", "wave < 1"]));
      await audit(".finding");
      await page.click("#share");
      await audit("#link");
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

test("work survives a reload as it was typed, even when it is not valid yet", async ({ page }) => {
  const typed = `# mine\n${data("cases/sample-4.in")}`;
  await page.fill("#input", typed);
  const broken = typed.replace("1 1 1", "1 1");
  await page.fill("#input", broken);
  await expect(page).toHaveURL(/#v1\.DIAPAGCg/);
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(broken);
  await expect(page.locator("#final-score")).toHaveText("62");
});

test("someone else's link does not replace saved work", async ({ page, site }) => {
  await page.fill("#input", data("pastes/js-array.txt"));
  await page.goto("about:blank");
  await page.goto(`${site}#v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEwVAy1`);
  await expect(page.locator("#final-score")).toHaveText("62");
  await page.goto("about:blank");
  await page.goto(site);
  await expect(page.locator("#input")).toHaveValue(data("pastes/js-array.txt"));
});

/** People have these in their browsers. Never change them; add more for a new version. */
test("work saved in format 1 opens whole", async ({ page, site }) => {
  const saved = {
    work: {
      version: 1,
      text: data("pastes/two-cases.txt"),
      rules: "codetree",
      caseIndex: 1,
      position: 3,
      board: "",
    },
    solution: { version: 1, code: "print('안녕')", language: "python" },
    preferences: { version: 1, language: "ko", theme: "dark" },
    challenge: { version: 1, day: 20270301, text: data("cases/sample-3.in") },
  };
  await page.clock.setFixedTime(new Date("2027-03-01T12:00"));
  await page.addInitScript((all) => {
    for (const [name, value] of Object.entries(all))
      localStorage.setItem(`marble-blizzard/${name}`, JSON.stringify(value));
  }, saved);
  await page.goto(site);
  await expect(page.locator("#input")).toHaveValue(saved.work.text);
  await expect(page.locator("#rules")).toHaveValue("codetree");
  await expect(page.locator("#cases [aria-pressed=true]")).toHaveText("2");
  expect(await position(page)).toBe(3);
  await expect(page.locator("html[lang=ko]")).toHaveCSS("color-scheme", "dark");
  await page.click("#tab-check");
  await expect(page.locator(".cm-content")).toHaveText("print('안녕')");
  await page.click("#tab-learn");
  await page.click("#learn-challenge");
  await expect(page.locator("#final-score")).toHaveText("39");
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
  await expect(page.locator(".toast")).toContainText("not being saved");
  await press(page, "Copy the input");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(
    data("cases/sample-4.in"),
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a browser without WebAssembly gets a message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/WebAssembly with SIMD.*ReferenceError/s);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("everything works after one visit, Python too once it was fetched", async ({ page }) => {
    const site = await serve();
    await page.goto(site.url);
    await check(page, "a.py", "(");
    await isControlled(page);
    site.close();
    await page.goto(`${site.url}?lang=ko`);
    expect(await check(page, "a.py", "print(28)")).toBe("wrong-answer");
    await expect(findings(page)).toHaveText(["ignores-input"]);
    await page.click("#tab-learn");
    await expect(page.locator("#task")).toContainText("해 보기");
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
    await expect(page).toHaveTitle("New Marble Blizzard");
    await expect(page.locator("#input")).toHaveValue(data("pastes/js-array.txt"));
    site.close();
  });
});
