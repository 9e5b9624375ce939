// The main journey, and one check a runtime, in Firefox and WebKit.

import { test } from "@playwright/test";
import { data, program } from "./data.ts";
import { expect, serve } from "./fixtures.ts";
import { launch } from "./other-browsers.ts";

test.describe.configure({ timeout: 600_000 });

/** Each crashes on its line 3. */
const CRASHES = {
  "a.js": "const marbles = [];\nconsole.log(1);\nmarbles[0].length;\n",
  "a.py": "marbles = []\nprint(1)\nmarbles[0]\n",
  "a.cpp": "#include <vector>\nint main() { std::vector<int> marbles;\n  return marbles[0];\n}\n",
  "Main.java":
    "public class Main { static int[] marbles;\n  public static void main(String[] words) {\n    marbles[0]++;\n  }\n}\n",
};

/** The line that made the list is marked too. */
const MARKED = { "a.js": "1,3", "a.py": "1,3", "a.cpp": "2-3", "Main.java": "3" };

for (const [name, variable] of [
  ["Firefox", "FIREFOX"],
  ["WebKit", "WEBKIT_DRIVER"],
]) {
  test(`${name}: the journey, and a crash with its line in every runtime @slow`, async () => {
    test.skip(!process.env[variable] && !process.env.CI, `${name} is not installed.`);
    const site = await serve();
    const browser = await launch(name);
    const shows = (selector, text) =>
      expect.poll(() => browser.read(selector), { message: selector }).toBe(text);
    try {
      await browser.goto(`${site.url}?lang=en`);
      await shows("#final-score", "28");
      await browser.openFile("#input-file", "a.in", data("cases/sample-4.in"));
      await shows("#final-score", "62");
      await browser.click("[aria-label='To the end']");
      await shows("#score", "62");
      const { x, y, width } = await browser.evaluate(() =>
        document.querySelector("#board").getBoundingClientRect().toJSON(),
      );
      await browser.clickAt(x + width * 0.12, y + width / 2);
      await expect.poll(() => browser.read("#input", "value")).toMatch(/^7 8\n.*\n3 3\n$/s);
      await browser.click("#share");
      const link = await browser.read("#link", "value");
      await browser.evaluate(() => localStorage.clear());
      await browser.goto(`${site.url}licenses/README.txt`);
      await browser.goto(link.replace("#", "?lang=en#"));
      await expect.poll(() => browser.read("#input", "value")).toMatch(/^7 8\n.*\n3 3\n$/s);

      for (const [file, source] of Object.entries(CRASHES))
        expect(await browser.check(file, source), file).toMatchObject({
          verdict: "crash",
          lines: MARKED[file],
        });
      expect(await browser.check("a.js", program("plain.js"))).toMatchObject({ verdict: "passed" });
    } finally {
      await browser.close();
      site.close();
    }
  });
}
