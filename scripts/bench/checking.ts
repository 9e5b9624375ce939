// How long finding a bug takes, in the command and in the page. With EARLIER_SITE set to the
// folder of another build, the page takes turns with that one.

import type { Page } from "@playwright/test";
import { withPage } from "./browser.ts";
import { blizzard, median, program, report, STALE_TAIL, saved } from "./tools.ts";

const ROUNDS = 3;
/** Between opening the code and the click, for a visitor who looks it over first. */
const READING_MS = 20_000;
const MOMENTS = ["1 s after opening it", "20 s after opening it", "after an edit", "unchanged"];

const LAST_RUN = ["length >= 4", "length >= 4 && end < line.size()"] as const;
const SEPARATE_INCLUDES = [
  "#include <bits/stdc++.h>",
  "#include <algorithm>\n#include <iostream>\n#include <vector>",
] as const;

const WRONG = [
  { language: "Python", name: "wrong.py", source: program("plain.py", STALE_TAIL), comment: "#" },
  { language: "C++", name: "wrong.cpp", source: program("right.cpp", LAST_RUN), comment: "//" },
  {
    language: "C++, 3 includes",
    name: "wrong.cpp",
    source: program("right.cpp", LAST_RUN, SEPARATE_INCLUDES),
    comment: "//",
  },
];

type Wrong = (typeof WRONG)[number];

function check(name: string, source: string) {
  const { stdout, seconds } = blizzard("check", saved(name, source), "--json", "-j2");
  const result: { verdict: string; runs: number; consistent_with: string[] } = JSON.parse(stdout);
  return { ...result, seconds };
}

function inCommand(): void {
  const wrong = check("wrong.py", program("plain.py", STALE_TAIL));
  const isNamed = wrong.consistent_with.join() === "stale-tail";
  report(
    "A wrong Python solution, reduced and named",
    `${wrong.seconds.toFixed(1)} s, ${wrong.runs} runs`,
    ["10 s", isNamed && wrong.seconds <= 10],
  );
  const right = check("plain.py", program("plain.py"));
  report("A right Python solution passes", `${right.seconds.toFixed(1)} s, ${right.runs} runs`, [
    "30 s",
    right.verdict === "passed" && right.seconds <= 30,
  ]);
}

async function open(page: Page, name: string, source: string): Promise<void> {
  await page.setInputFiles("#solution-file", saved(name, source));
  await page.waitForFunction('document.querySelector("#solution-file").value === ""');
}

/** From the click to the verdict. It returns once the work after the verdict is over too. */
async function click(page: Page) {
  const timeout = 300_000;
  // In the page, since the driver looks for a change only twice a second.
  const timing = page.evaluate<{ verdict: string; seconds: number }>(`new Promise((done) => {
    const [panel, start] = [document.querySelector("#verdict"), performance.now()];
    document.querySelector("#check").click();
    new MutationObserver(() => {
      const { verdict } = panel.dataset;
      if (verdict) done({ verdict, seconds: (performance.now() - start) / 1000 });
    }).observe(panel, { attributes: true });
  })`);
  await page.waitForSelector("#verdict[data-verdict]", { timeout });
  const timed = await timing;
  await page.waitForSelector("#check:enabled", { timeout });
  return timed;
}

/** The waits for a wrong solution whose runtime is cached, in the order of `MOMENTS`. */
async function waits(page: Page, name: string, source: string, comment: string) {
  const seconds: number[] = [];
  const time = async () => {
    const timed = await click(page);
    if (timed.verdict !== "wrong-answer") throw new Error(`${name}: ${timed.verdict}`);
    seconds.push(timed.seconds);
  };
  const visit = async (pause: number) => {
    await page.reload();
    await page.click("#tab-check");
    await open(page, name, source);
    await page.waitForTimeout(pause);
    await time();
  };
  await visit(1000);
  await visit(READING_MS);
  await open(page, name, `${source}${comment} edited\n`);
  await time();
  await time();
  // So that the next site is timed with nothing running beside it.
  await page.reload();
  return seconds;
}

async function compareWaits(sites: Page[], { language, name, source, comment }: Wrong) {
  for (const page of sites) {
    await page.click("#tab-check");
    // This fetches the runtime.
    await open(page, name, "(");
    await click(page);
  }
  const rounds = sites.map((): number[][] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [site, page] of sites.entries())
      rounds[site]?.push(await waits(page, name, source, comment));

  for (const [index, moment] of MOMENTS.entries()) {
    const [now = 0, before] = rounds.map((site) => median(site.map((all) => all[index] ?? 0)));
    const share = before ? `, ${(now / before).toFixed(2)} of ${before.toFixed(1)} s` : "";
    let goal: [string, boolean] | undefined;
    if (language === "Python") goal = ["2 s", now <= 2];
    else if (before) goal = ["a third", now <= before / 3];
    report(`In the page: wrong ${language}, ${moment}`, `${now.toFixed(1)} s${share}`, goal);
  }
}

function wrongInPage(): Promise<void> {
  const earlier = process.env.EARLIER_SITE;
  const compare = async (...sites: Page[]) => {
    for (const wrong of WRONG) await compareWaits(sites, wrong);
  };
  return withPage(async (page, address) => {
    await page.goto(address);
    if (!earlier) return compare(page);
    await withPage(async (other, otherAddress) => {
      await other.goto(otherAddress);
      await compare(page, other);
    }, earlier);
  });
}

function rightInPage(): Promise<void> {
  return withPage(async (page, address) => {
    await page.goto(address);
    await page.click("#tab-check");
    const timed = async (name: string, source: string) => {
      await open(page, name, source);
      return click(page);
    };
    report("In the page: Python starts", `${(await timed("empty.py", "(")).seconds.toFixed(1)} s`);
    const right = await timed("plain.py", program("plain.py"));
    report("In the page: a right Python solution passes", `${right.seconds.toFixed(1)} s`, [
      "20 s",
      right.verdict === "passed" && right.seconds <= 20,
    ]);
    // The second differs by a comment, so that it is compiled again.
    for (const [click, comment, goal] of [
      ["first", "", 15],
      ["second", "// again", 5],
    ] as const) {
      const { verdict, seconds } = await timed("Main.java", program("Main.java") + comment);
      report(`In the page: a right Java solution, ${click} click`, `${seconds.toFixed(1)} s`, [
        `${goal} s`,
        verdict === "passed" && seconds <= goal,
      ]);
    }
  });
}

export async function checking(): Promise<void> {
  inCommand();
  await wrongInPage();
  await rightInPage();
}
