// How often the page finds a fix for one fault, and how long that takes beside a check of the right
// program. `ONLY=aside` keeps to the sets with that in their name.

import { basename } from "node:path";
import type { Page } from "@playwright/test";
import { withPage } from "./browser.ts";
import { type Change, changed, FAULTS } from "./faults.ts";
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

async function check(page: Page, name: string, source: string): Promise<number> {
  await page.setInputFiles("#solution-file", saved(name, source));
  await page.waitForFunction('document.querySelector("#solution-file").value === ""');
  return secondsFrom(page, "#check", VERDICT);
}

/** With the time of the search as a multiple of a passing check, if there is a search. */
async function mend(page: Page, path: string, fault: Change) {
  const name = basename(path);
  await check(page, name, changed(path, [fault]));
  if (!(await page.isVisible("#fix"))) return { isMended: false };
  const search = await secondsFrom(page, "#fix", "[data-fix]");
  const isMended = await page.isVisible("[data-fix=whole]");
  const expectPass = async () => {
    if (!(await page.isVisible("#verdict[data-verdict=passed]")))
      throw new Error(`${name} does not pass`);
  };
  if (isMended) await secondsFrom(page, "#apply-fix", VERDICT).then(expectPass);
  // With a comment of its own, since the page remembers what it has compiled.
  const comment = `${name.endsWith(".py") ? "#" : "//"} ${search}\n`;
  const passing = await check(page, name, changed(path, []) + comment);
  await expectPass();
  return { isMended, ratio: search / passing };
}

function reportTimes(
  subject: string,
  ratios: number[],
  wanted: "median" | "longest",
  most: number,
) {
  if (ratios.length === 0) return;
  const ratio = wanted === "median" ? median(ratios) : Math.max(...ratios);
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  report(`${subject}, against a passing check: ${wanted}`, `${ratio.toFixed(2)} (${range})`, [
    `at most ${most}`,
    ratio <= most,
  ]);
}

export function fixing(): Promise<void> {
  return withPage(
    async (page, address) => {
      await page.goto(address);
      await page.click("#tab-check");
      const successes: number[] = [];
      const failures: number[] = [];
      for (const [set, faults, wanted] of SETS.filter(([it]) =>
        it.includes(process.env.ONLY ?? ""),
      )) {
        const ratios: number[] = [];
        for (const { path, fault } of faults) {
          const { isMended, ratio } = await mend(page, path, fault);
          if (ratio) (isMended ? ratios : failures).push(ratio);
          if (!isMended)
            console.log(`    Not mended: ${basename(path)}, ${JSON.stringify(fault[2])}`);
        }
        report(`One fault, ${set}: wholly mended`, `${ratios.length} of ${faults.length}`, [
          `${100 * wanted}%`,
          ratios.length >= wanted * faults.length,
        ]);
        reportTimes("Their search", ratios, "median", 1);
        successes.push(...ratios);
      }
      reportTimes("Every search that mends", successes, "median", 1);
      reportTimes("Every search that gives up", failures, "longest", 5);
    },
    { flags },
  );
}
