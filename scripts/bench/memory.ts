// The page's memory at each limit: its wasm memory, which never shrinks, and its JavaScript heap.

import type { Page } from "@playwright/test";
import { withPage } from "./browser.ts";
import { generated, report, saved } from "./tools.ts";

/** The page does not show its wasm instance, so its memory is caught as it is made. */
const CATCH_MEMORY = `{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const result = await instantiate(...values);
    globalThis.wasmMemory = result.instance.exports.memory;
    return result;
  };
}`;

async function measure(page: Page, address: string, name: string, text: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
  const file = saved("limit.in", text);
  await page.setInputFiles("#input-file", file);
  const start = performance.now();
  await page.waitForFunction('document.querySelector("#final-score").textContent !== "28"');
  const seconds = (performance.now() - start) / 1000;

  // Opening it again holds two boards at once, as every edit does.
  await page.setInputFiles("#input-file", file);
  await page.waitForFunction('document.querySelector("#input-file").value === ""');
  const end = Number(await page.getAttribute("#scrubber", "max"));
  for (const share of [0.9, 0.1, 1, 0.5, 0.3, 0.7])
    await page.locator("#scrubber").fill(String(Math.round(end * share)));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const heap = (await devtools.send("Runtime.getHeapUsage")).usedSize;
  const megabytes = (heap + (await page.evaluate<number>("wasmMemory.buffer.byteLength"))) / 1e6;
  report(name, `${megabytes.toFixed(0)} MB, score in ${seconds.toFixed(1)} s`, [
    "under 256 MB",
    megabytes < 256,
  ]);
  await page.getByRole("button", { name: "예제 1" }).click();
}

export function memory(): Promise<void> {
  return withPage(async (page, address) => {
    await page.addInitScript(`localStorage.clear(); ${CATCH_MEMORY}`);
    const largest = generated("random", 1001, 1996);
    await measure(page, address, "N=1001, 1,996 casts", largest);
    await measure(page, address, "N=141, 100,000 casts", generated("random", 141, 100_000));
    await measure(page, address, "N=1001, the deepest cascade", generated("deepest", 1001, 1));
    await measure(
      page,
      address,
      "16 MiB of text, one board",
      largest.replaceAll(" ", " ".repeat(15)),
    );
    const tiny = generated("cascade", 3, 1);
    await measure(
      page,
      address,
      "16 MiB of text, all tiny cases",
      tiny.repeat(2 ** 24 / tiny.length),
    );
  });
}
