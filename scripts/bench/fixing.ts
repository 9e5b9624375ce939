// How often the page finds a fix for one fault, and how long that takes beside a check of the mended
// program. `ONLY=aside` keeps to the sets with that in their name.

import { basename } from "node:path";
import type { Page } from "@playwright/test";
import { withPage } from "./browser.ts";
import { changed, FAULTS } from "./faults.ts";
import { median, report, saved } from "./tools.ts";

const timeout = 300_000;
const VERDICT = "#verdict[data-verdict]:not([aria-busy])";
/** Debian's headless shell crashes when WebAssembly writes past its memory, as some candidates in C do. */
const flags = ["--js-flags=--wasm-enforce-bounds-checks"];

const ALL = Object.entries(FAULTS).flatMap(([path, faults]) =>
  faults.map((fault) => ({ path, fault })),
);
const PYTHON = ALL.filter(({ path }) => path.endsWith(".py"));
const SETS = [
  ["Python, tuning", PYTHON.filter((_, index) => index % 3 !== 1), 0.8],
  ["Python, set aside", PYTHON.filter((_, index) => index % 3 === 1), 0.8],
  ["other languages", ALL.filter((it) => !PYTHON.includes(it)), 0.6],
] as const;

async function secondsFrom(page: Page, button: string, end: string): Promise<number> {
  const start = performance.now();
  await page.click(button);
  await page.waitForFunction(`document.querySelector('${end}')`, undefined, {
    timeout,
    polling: 20,
  });
  return (performance.now() - start) / 1000;
}

/** The time of the search as a multiple of the check after it, if it mends the whole program. */
async function mend(page: Page, name: string, source: string): Promise<number | undefined> {
  await page.setInputFiles("#solution-file", saved(name, source));
  await page.waitForFunction('document.querySelector("#solution-file").value === ""');
  await secondsFrom(page, "#check", VERDICT);
  if (!(await page.isVisible("#fix"))) return undefined;
  const search = await secondsFrom(page, "#fix", "[data-fix]");
  if (!(await page.isVisible("[data-fix=whole]"))) return undefined;
  await secondsFrom(page, "#apply-fix", VERDICT);
  // The search has left this very text compiled, which a user's own edit would not be.
  await page.locator(".cm-content").first().press("ControlOrMeta+End");
  await page.keyboard.insertText(`${name.endsWith(".py") ? "#" : "//"} ${search}`);
  const check = await secondsFrom(page, "#check", VERDICT);
  if (!(await page.isVisible("#verdict[data-verdict=passed]")))
    throw new Error(`a fix for ${name} does not pass`);
  return search / check;
}

export function fixing(): Promise<void> {
  return withPage(
    async (page, address) => {
      await page.goto(address);
      await page.click("#tab-check");
      for (const [set, faults, wanted] of SETS.filter(([it]) =>
        it.includes(process.env.ONLY ?? ""),
      )) {
        const ratios: number[] = [];
        for (const { path, fault } of faults) {
          const ratio = await mend(page, basename(path), changed(path, [fault]));
          if (ratio) ratios.push(ratio);
          else console.log(`    Not mended: ${basename(path)}, ${JSON.stringify(fault[2])}`);
        }
        report(`One fault, ${set}: wholly mended`, `${ratios.length} of ${faults.length}`, [
          `${100 * wanted}%`,
          ratios.length >= wanted * faults.length,
        ]);
        const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
        const ratio = median(ratios);
        report("The search, against a passing check: median", `${ratio.toFixed(2)} (${range})`, [
          "at most 1",
          ratio <= 1,
        ]);
      }
    },
    { flags },
  );
}
