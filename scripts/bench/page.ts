// The page: its first load, and its frame rate.

import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { withPage } from "./browser.ts";
import { generated, median, report, saved } from "./tools.ts";

const FRAMES = 240;

/** Plays from `position`; with `repeat`, that one phase again and again. */
async function framesPerSecond(page: Page, position: number, repeat: boolean): Promise<number> {
  await page.locator("#scrubber").fill(String(position));
  await page.click("#play");
  // As text, because the TypeScript runner adds helpers to functions that the page would lack.
  return page.evaluate(`(async () => {
    const [scrubber, play] = document.querySelectorAll("#play, #scrubber").values().toArray().reverse();
    const start = await new Promise(requestAnimationFrame);
    let end;
    for (let frame = 0; frame < ${FRAMES}; frame++) {
      if (${repeat} && scrubber.valueAsNumber > ${position} + 0.9) {
        scrubber.value = ${position};
        scrubber.dispatchEvent(new Event("input"));
        play.click();
      }
      end = await new Promise(requestAnimationFrame);
    }
    if (scrubber.valueAsNumber === ${position}) throw new Error("nothing played");
    return ${FRAMES} * 1000 / (end - start);
  })()`);
}

export function page(): Promise<void> {
  return withPage(async (page, address) => {
    const responses: Response[] = [];
    page.on("response", (response) => responses.push(response));
    await page.goto(address, { waitUntil: "networkidle" });
    const fetched = responses.filter((response) => response.url().startsWith("http"));
    const sizes = await Promise.all(
      fetched.map(async (response) => gzipSync(await response.body()).length),
    );
    const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
    report("First load, gzipped, wasm included", `${kilobytes.toFixed(1)} KB`, [
      "150 KB",
      kilobytes <= 150,
    ]);

    for (const [work, size, casts, repeat] of [
      ["A full 49×49 board slides", 49, 100, true],
      ["155×155 with 1,000 casts plays", 155, 1000, false],
    ] as const) {
      await page.setInputFiles("#input-file", saved("board.in", generated("random", size, casts)));
      await page.waitForFunction(`document.querySelector("#input").value.startsWith("${size} ")`);
      const rates: number[] = [];
      for (let round = 0; round < 3; round++) rates.push(await framesPerSecond(page, 1, repeat));
      const rate = median(rates);
      report(work, `${rate.toFixed(1)} frames a second`, ["60", rate >= 59]);
    }
  });
}
