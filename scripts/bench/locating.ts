// How often the page marks a line at fault, among how many, and how soon after the verdict.

import { basename, extname } from "node:path";
import { withPage } from "./browser.ts";
import { STYLES, withFault } from "./faults.ts";
import { median, report, saved } from "./tools.ts";

function parseLines(listed: string): number[] {
  return listed
    .split(",")
    .filter(Boolean)
    .flatMap((range) => {
      const [first = 0, last = first] = range.split("-").map(Number);
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    });
}

export function locating(): Promise<void> {
  return withPage(async (page, address) => {
    await page.goto(address);
    await page.click("#tab-check");
    const byLanguage = new Map<string, { isMarked: boolean; lines: number; seconds: number }[]>();
    for (const [path, faults] of Object.entries(STYLES)) {
      for (const fault of faults) {
        const { source, line } = withFault(path, fault);
        await page.setInputFiles("#solution-file", saved(basename(path), source));
        await page.waitForFunction('document.querySelector("#solution-file").value === ""');
        await page.click("#check");
        await page.waitForSelector("#verdict[data-verdict]", { timeout: 300_000 });
        const start = performance.now();
        await page.waitForSelector("#verdict:not([aria-busy])", { timeout: 300_000 });
        const seconds = (performance.now() - start) / 1000;
        const lines = parseLines((await page.getAttribute("#verdict", "data-lines")) ?? "");
        const results = byLanguage.get(extname(path)) ?? [];
        byLanguage.set(extname(path), [
          ...results,
          { isMarked: lines.includes(line), lines: lines.length, seconds },
        ]);
        if (!lines.includes(line))
          console.log(`  missed line ${line} of ${basename(path)}: ${fault[1].trim()}`);
      }
    }
    for (const [language, results] of byLanguage) {
      const marked = results.filter((it) => it.isMarked).length;
      const lines = median(results.map((it) => it.lines));
      const seconds = results.map((it) => it.seconds);
      const times = `${median(seconds).toFixed(1)} s, at most ${Math.max(...seconds).toFixed(1)}`;
      report(`${language}: ${marked} of ${results.length} marked, among ${lines} lines`, times, [
        "85%, 15 lines",
        marked >= 0.85 * results.length && lines <= 15,
      ]);
    }
  });
}
