// Work that once grew too fast, each at one size and at ten times that.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { withPage } from "./browser.ts";
import { blizzard, command, generated, median, report, saved } from "./tools.ts";

const MEBIBYTE = 2 ** 20;

/** Records long tasks, and counts how often the page's engine reads a text. */
const OBSERVE = `{
  localStorage.clear();
  globalThis.tasks = [];
  globalThis.reads = 0;
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((it) => it.duration)))
    .observe({ type: "longtask" });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const { module, instance } = await instantiate(...values);
    const exports = { ...instance.exports };
    for (const name of ["new_board", "internal_read", "solve"])
      exports[name] = (...given) => (reads++, instance.exports[name](...given));
    return { module, instance: { exports } };
  };
}`;

function logs(): void {
  const [small, large] = [4000, 40_000].map((count) => {
    const lines = Array.from({ length: count }, (_, step) => `step ${step}: pos 5 2\n`);
    const file = saved("logs.txt", generated("random", 7, 4) + lines.join(""));
    return median([1, 2, 3].map(() => blizzard("solve", file).seconds * 1000));
  }) as [number, number];
  report("An input and 4,000 or 40,000 log lines", `${small.toFixed(0)}, ${large.toFixed(0)} ms`, [
    "linear",
    large < 15 * small,
  ]);
}

/** The peak is read from Linux's `/proc` while the command runs. */
async function diff(mebibytes: number): Promise<void> {
  const input = generated("random", 7, 4);
  const grid = input.split("\n").slice(1, 8).join("\n");
  const prints = saved("prints.txt", `${grid}\n${"1\n".repeat((mebibytes * MEBIBYTE) / 2 - 100)}`);
  const file = saved("input.txt", input);
  const start = performance.now();
  const child = spawn(command, ["diff", file, prints], { stdio: "ignore" });
  let megabytes = Number.NaN;
  const watching = setInterval(() => {
    const peak = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
    if (peak) megabytes = Number(peak[1]) / 1000;
  }, 2);
  await once(child, "exit");
  clearInterval(watching);
  const seconds = (performance.now() - start) / 1000;
  report(
    `diff on ${mebibytes} MiB of lines that hold 1`,
    `${megabytes.toFixed(0)} MB, ${seconds.toFixed(2)} s`,
    ["100 MB and 1 s", megabytes <= 100 && seconds <= 1],
  );
}

function best(size: number): void {
  const file = saved("input.txt", generated("random", size, 1996));
  const plain = blizzard("solve", file);
  const search = blizzard("best", file, "--casts=1996");
  report(
    `best for 2 s at N=${size} with 1,996 casts`,
    `${search.seconds.toFixed(1)} s; playing, ${plain.seconds.toFixed(1)} s`,
    ["within 1 s of either", search.seconds <= Math.max(2, plain.seconds) + 1],
  );
}

async function longestTask(page: Page, address: string, text: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(address);
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.click("#input");
  await page.evaluate("new Promise((done) => setTimeout(() => done(tasks = []), 1000))");
  await page.keyboard.press("ControlOrMeta+v");
  await page.waitForFunction('document.querySelector("#final-score").textContent !== "28"');
  await page.waitForTimeout(1000);
  return page.evaluate<number>("Math.max(50, ...tasks)");
}

async function pasting(page: Page, address: string): Promise<void> {
  const tiny = generated("cascade", 3, 1);
  const kinds: Record<string, (share: number) => string> = {
    "N=317 or 1001, 1,996 casts": (share) => generated("random", share < 1 ? 317 : 1001, 1996),
    "N=141, 10,000 or 100,000 casts": (share) => generated("random", 141, 100_000 * share),
    "1.6 or 16 MiB of tiny cases": (share) => tiny.repeat((16 * MEBIBYTE * share) / tiny.length),
  };
  for (const [name, text] of Object.entries(kinds)) {
    const small = await longestTask(page, address, text(0.1));
    const large = await longestTask(page, address, text(1));
    report(`Longest task, pasting ${name}`, `${small}, ${large} ms`, [
      "200 ms",
      Math.max(small, large) <= 200,
    ]);
  }
}

async function readings(page: Page, address: string, size: number): Promise<void> {
  const link = blizzard("link", saved("input.txt", generated("random", size, 3))).stdout.trim();
  await page.goto("about:blank");
  await page.goto(address);
  const count = async (action: () => Promise<unknown>) => {
    const text = await page.inputValue("#input");
    await page.evaluate("reads = 0");
    await action();
    await page.waitForFunction(
      `document.querySelector("#input").value !== ${JSON.stringify(text)}`,
    );
    return page.evaluate<number>("reads");
  };
  const opening = await count(() => page.goto(`${address}#${link.split("#")[1]}`));
  await page.locator("#board").press("w");
  const casting = await count(() => page.keyboard.press("Enter"));
  report(`Readings for a link and for a cast, N=${size}`, `${opening}, ${casting}`, [
    "once",
    opening === 1 && casting === 1,
  ]);
}

export async function growth(): Promise<void> {
  logs();
  for (const mebibytes of process.platform === "linux" ? [1.6, 16] : []) await diff(mebibytes);
  for (const size of [317, 1001]) best(size);
  await withPage(async (page, address) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(OBSERVE);
    await pasting(page, address);
    for (const size of [15, 49]) await readings(page, address, size);
  });
}
