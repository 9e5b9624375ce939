// How often the page names the wrong step and marks the line at fault, and how soon after the verdict.

import { basename } from "node:path";
import type { Page } from "@playwright/test";
import { withPage } from "./browser.ts";
import { type Change, changed, FAULTS, lineOf, UNWRITTEN } from "./faults.ts";
import { median, report, saved } from "./tools.ts";

const timeout = 300_000;

interface Result {
  path: string;
  changes: Change[];
  states: Record<string, string>;
  lines: number[];
  seconds: number;
}

function parseLines(listed: string): number[] {
  return listed
    .split(",")
    .filter(Boolean)
    .flatMap((range) => {
      const [first = 0, last = first] = range.split("-").map(Number);
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    });
}

async function check(page: Page, path: string, changes: Change[]): Promise<Result> {
  await page.setInputFiles("#solution-file", saved(basename(path), changed(path, changes)));
  await page.waitForFunction('document.querySelector("#solution-file").value === ""');
  await page.click("#check");
  await page.waitForSelector("#verdict[data-verdict]", { timeout });
  const start = performance.now();
  await page.waitForSelector("#verdict:not([aria-busy])", { timeout });
  const seconds = (performance.now() - start) / 1000;
  const states = await page.evaluate<Result["states"]>(`Object.fromEntries(
    [...document.querySelectorAll("#verdict [data-step]")].map((it) => [it.dataset.step, it.dataset.state]))`);
  const lines = parseLines((await page.getAttribute("#verdict", "data-lines")) ?? "");
  return { path, changes, states, lines, seconds };
}

/** Each fault with the next one that is in another step. */
function pairsOf(faults: Change[]): Change[][] {
  return faults.flatMap((first, index) => {
    const second = faults.slice(index + 1).find(([step]) => step !== first[0]);
    return second ? [[first, second]] : [];
  });
}

const wrongSteps = ({ states }: Result) =>
  Object.keys(states).filter((it) => states[it] === "wrong");
const allAre =
  (state: string) =>
  ({ changes, states }: Result) =>
    changes.every(([step]) => states[step] === state);

function share(
  label: string,
  results: Result[],
  holds: (it: Result) => boolean,
  wanted: number,
): void {
  const missed = results.filter((it) => !holds(it));
  const count = results.length - missed.length;
  report(label, `${count} of ${results.length}`, [
    `${100 * wanted}%`,
    count >= wanted * results.length,
  ]);
  for (const { path, changes, states, lines } of missed) {
    const made = changes
      .map(([step, from, to]) => `${step} ${JSON.stringify(to || from)}`)
      .join(", ");
    console.log(
      `    ${basename(path)}, ${made}: ${Object.values(states).join(" ")}, lines ${lines}`,
    );
  }
}

export function locating(): Promise<void> {
  return withPage(async (page, address) => {
    await page.goto(address);
    await page.click("#tab-check");
    const singles: Result[] = [];
    const pairs: Result[] = [];
    const unfinished: Result[] = [];
    for (const [path, faults] of Object.entries(FAULTS)) {
      for (const fault of faults) singles.push(await check(page, path, [fault]));
      for (const pair of pairsOf(faults)) pairs.push(await check(page, path, pair));
      const steps = UNWRITTEN[path] ?? [];
      for (const index of steps.keys())
        unfinished.push(await check(page, path, steps.slice(0, index + 1)));
    }

    share(
      "One fault: its step is wrong, and no other",
      singles,
      (it) => allAre("wrong")(it) && wrongSteps(it).length === 1,
      0.9,
    );
    share(
      "One fault: its line is marked",
      singles,
      ({ path, changes, lines }) => changes.every((it) => lines.includes(lineOf(path, it))),
      0.9,
    );
    share("Two faults: both steps are wrong", pairs, allAre("wrong"), 0.75);
    share(
      "Half-written: the rest waits, with no step wrong",
      unfinished,
      (it) => allAre("missing")(it) && wrongSteps(it).length === 0,
      1,
    );
    share(
      "No faulty step is called right",
      [...singles, ...pairs, ...unfinished],
      ({ changes, states }) => changes.every(([step]) => states[step] !== "right"),
      1,
    );
    const lines = median(singles.filter((it) => it.lines.length > 0).map((it) => it.lines.length));
    report("Lines marked, median", String(lines), ["6", lines <= 6]);
    const seconds = median(singles.filter((it) => it.path.endsWith(".py")).map((it) => it.seconds));
    report("From the verdict to the whole report in Python, median", `${seconds.toFixed(1)} s`);
  });
}
