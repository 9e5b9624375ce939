// The Recent list, with 5,000 full-size inputs on it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { INPUT } from "../../www/src/storage/formats.ts";
import { revisionOf } from "../../www/src/storage/revision.ts";
import { root } from "../shell.js";
import { withPage } from "./browser.ts";
import { median, report } from "./tools.ts";

const ENTRIES = 5000;

async function fillList(page: Page): Promise<void> {
  // Opening the list makes its database.
  await page.click("#recent");
  await page.waitForSelector("dialog");
  const board = readFileSync(
    join(root, "crates/blizzard-core/tests/data/cases/full-49.in"),
    "utf8",
  );
  const revisions = Array.from({ length: ENTRIES }, (_, index) =>
    revisionOf({ text: `# input ${index}.\n${board}`, origin: "user", name: "" }, index),
  );
  const given = JSON.stringify({ revisions, board, defaults: INPUT.defaults });
  // As text, because the TypeScript runner adds helpers to functions that the page would lack.
  await page.evaluate(`new Promise((done) => {
    const { revisions, board, defaults } = ${given};
    indexedDB.open("marble-blizzard/inputs").onsuccess = ({ target }) => {
      const change = target.result.transaction(["revisions", "items"], "readwrite");
      for (const [index, revision] of revisions.entries()) {
        const text = "# input " + index + ".\\n" + board;
        change.objectStore("revisions").put(revision);
        change.objectStore("items").put({ ...defaults, text }, revision.key);
      }
      change.oncomplete = () => done();
    };
  })`);
}

/** From running `action` in the page to the frame in which `isDone` holds. */
const millisecondsOf = (page: Page, action: string, isDone: string): Promise<number> =>
  page.evaluate(`(async () => {
    const start = performance.now();
    ${action};
    do await new Promise(requestAnimationFrame);
    while (!(${isDone}));
    return performance.now() - start;
  })()`);

export function recent(): Promise<void> {
  return withPage(async (page, address) => {
    await page.goto(address);
    await fillList(page);
    const shown = `document.querySelectorAll("[data-recent]").length`;
    const open = `document.querySelector("#recent").click()`;
    const search = `const field = document.querySelector("input[type=search]");
      field.value = "input 7.";
      field.dispatchEvent(new Event("input"))`;
    const openings: number[] = [];
    const searches: number[] = [];
    for (let round = 0; round < 5; round++) {
      await page.reload();
      await page.waitForSelector("#recent");
      openings.push(await millisecondsOf(page, open, `${shown} > 0`));
      searches.push(await millisecondsOf(page, search, `${shown} === 1`));
    }
    report("Opening the list", `${median(openings).toFixed(0)} ms`);
    report("The first search", `${median(searches).toFixed(0)} ms`);
  });
}
