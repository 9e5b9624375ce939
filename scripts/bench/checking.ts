// How long a verdict takes, in the command and in the page. With EARLIER_COMMAND and EARLIER_SITE
// set to another build's command and site folder, this build takes turns with that one.

import { spawnSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { withPage } from "./browser.ts";
import { changed } from "./faults.ts";
import { command, median, program, report, STALE_TAIL, saved } from "./tools.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** Between opening the code and the click, for a visitor who looks it over first. */
const READING_MS = 20_000;
const MOMENTS = ["1 s after opening it", "20 s after opening it", "after an edit"];
const LAST_RUN = ["length >= 4", "length >= 4 && end < line.size()"] as const;
const HANGS_WHEN_EMPTY = `def slide(line):
    while line[:1] in ([], [0]):
        line = line[1:]
`;

interface Case {
  label: string;
  file: string;
  source: string;
  verdict: string;
  /** The most that it should take, as a share of the earlier build's time. */
  share?: number;
}

const CASES: Case[] = [
  {
    label: "endless Python",
    file: "hangs.py",
    source: changed("scripts/bench/solutions/list.py", [
      ["slide", "def slide(line):\n", HANGS_WHEN_EMPTY],
    ]),
    verdict: "timeout",
    share: 0.2,
  },
  {
    label: "right Python",
    file: "a.py",
    source: program("plain.py"),
    verdict: "passed",
    share: 0.5,
  },
  {
    label: "wrong Python",
    file: "a.py",
    source: program("plain.py", STALE_TAIL),
    verdict: "wrong-answer",
  },
  {
    label: "wrong C++",
    file: "a.cpp",
    source: program("right.cpp", LAST_RUN),
    verdict: "wrong-answer",
  },
  { label: "right Java", file: "Main.java", source: program("Main.java"), verdict: "passed" },
  { label: "right JavaScript", file: "a.js", source: program("plain.js"), verdict: "passed" },
];

/** Their runs are so short that confining each one shows. */
const COMPILED: Case[] = [
  { label: "right C", file: "a.c", source: program("plain.c") },
  { label: "right C++", file: "a.cpp", source: program("right.cpp") },
  { label: "right Rust", file: "a.rs", source: program("plain.rs") },
].map((it) => ({ ...it, verdict: "passed", share: 1.1 }));

/** `builds` has this build first. `time` gives the seconds for each of `labels`. */
async function compare<Build>(
  builds: Build[],
  labels: string[],
  { share = 1 }: Case,
  time: (build: Build) => number[] | Promise<number[]>,
): Promise<void> {
  const rounds = builds.map((): number[][] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, build] of builds.entries()) rounds[index]?.push(await time(build));

  for (const [index, label] of labels.entries()) {
    const [now = 0, before] = rounds.map((all) => median(all.map((times) => times[index] ?? 0)));
    const seconds = `${now.toFixed(2)} s`;
    if (!before) report(label, seconds);
    else
      report(label, `${seconds}, ${(now / before).toFixed(2)} of ${before.toFixed(2)} s`, [
        `at most ${share}`,
        now <= share * before,
      ]);
  }
}

function expectVerdict(verdict: string, { label, verdict: expected }: Case): void {
  if (verdict !== expected) throw new Error(`${label} got ${verdict}, not ${expected}`);
}

function timeCommand(path: string, timed: Case): number[] {
  const args = ["check", saved(timed.file, timed.source), "--json", "-j2"];
  const start = performance.now();
  const { stdout } = spawnSync(path, args, { encoding: "utf8" });
  expectVerdict(JSON.parse(stdout).verdict, timed);
  return [(performance.now() - start) / 1000];
}

async function open(page: Page, file: string, source: string): Promise<void> {
  await page.click("#tab-check");
  await page.setInputFiles("#solution-file", saved(file, source));
  await page.waitForFunction('document.querySelector("#solution-file").value === ""');
}

/** From the click to the verdict. It returns once the work after the verdict is over too. */
async function click(page: Page) {
  const timeout = 300_000;
  // In the page, since the driver looks for a change only twice a second.
  const timed = await page.evaluate<{
    verdict: string;
    seconds: number;
  }>(`new Promise((done, fail) => {
    const panel = document.querySelector("#verdict");
    const start = performance.now();
    setTimeout(() => fail(new Error("no verdict: " + panel.textContent)), ${timeout});
    document.querySelector("#check").click();
    new MutationObserver(() => {
      const { verdict } = panel.dataset;
      if (verdict) done({ verdict, seconds: (performance.now() - start) / 1000 });
    }).observe(panel, { attributes: true });
  })`);
  await page.waitForSelector("#check:enabled", { timeout });
  return timed;
}

/** The waits with a cached runtime, in the order of `MOMENTS`. */
async function timePage(page: Page, timed: Case): Promise<number[]> {
  const { file, source } = timed;
  const seconds: number[] = [];
  const time = async (text: string, pause: number) => {
    await open(page, file, text);
    await page.waitForTimeout(pause);
    const result = await click(page);
    expectVerdict(result.verdict, timed);
    seconds.push(result.seconds);
  };
  await page.reload();
  await time(source, 1000);
  await page.reload();
  await time(source, READING_MS);
  await time(`${source}${file.endsWith(".py") ? "#" : "//"} edited\n`, 0);
  await unload(page);
  return seconds;
}

/** So that the next site is timed with nothing running beside it. */
async function unload(page: Page): Promise<void> {
  await page.click("#tab-play");
  await page.reload();
}

async function inPage(sites: Page[], cases: Case[]): Promise<void> {
  for (const timed of cases) {
    for (const page of sites) {
      // This fetches the runtime.
      await open(page, timed.file, "(");
      await click(page);
      await unload(page);
    }
    const labels = MOMENTS.map((moment) => `In the page: ${timed.label}, ${moment}`);
    await compare(sites, labels, timed, (page) => timePage(page, timed));
  }
}

export async function checking(): Promise<void> {
  const { EARLIER_COMMAND, EARLIER_SITE, ONLY = "" } = process.env;
  const isChosen = ({ label }: Case) => label.includes(ONLY);
  const cases = CASES.filter(isChosen);
  const commands = EARLIER_COMMAND ? [command, EARLIER_COMMAND] : [command];
  for (const timed of [...cases, ...COMPILED.filter(isChosen)])
    await compare(commands, [`In the command: ${timed.label}`], timed, (path) =>
      timeCommand(path, timed),
    );

  await withPage(async (page, address) => {
    await page.goto(address);
    if (!EARLIER_SITE) return inPage([page], cases);
    await withPage(
      async (other, otherAddress) => {
        await other.goto(otherAddress);
        await inPage([page, other], cases);
      },
      { site: EARLIER_SITE },
    );
  });
}
