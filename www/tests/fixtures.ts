import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { data, dataPath, fromRoot } from "./data.ts";

export { data, dataPath, expect, fromRoot };

const SUB_PATH = "/some/sub/path/";

/** Serves the built site under a sub-path. `intercept` may answer a request in its place. */
export async function serve(intercept = (_request, _response) => false) {
  const files = sirv(fromRoot("www/dist"), { dev: true });
  const server = createServer((request, response) => {
    if (intercept(request, response)) return;
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return { url, close: () => server.close().closeAllConnections() };
}

/** Every test starts on the page, and fails if it throws or asks anything of another host. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this.
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  page: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) faults.push(request.url());
    });
    await page.goto(site);
    await expect(page.locator("#final-score")).toHaveText("28");
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Over all of the field's text, or else where a click puts the caret. */
export async function paste(page, text, field = "#input", replacesAll = true) {
  await page.bringToFront();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.locator(field).click();
  if (replacesAll) await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** A second tab of the same browser. */
export async function openTab(page, site) {
  const tab = await page.context().newPage();
  await tab.goto(site);
  await expect(tab.locator("#final-score")).not.toBeEmpty();
  return tab;
}

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(`filler-${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

export const nextFrame = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export async function scrubTo(page, position) {
  await page.locator("#scrubber").evaluate((scrubber, value) => {
    scrubber.value = value;
    scrubber.dispatchEvent(new Event("input"));
  }, position);
  await nextFrame(page);
}

export const position = async (page) => Number(await page.locator("#scrubber").inputValue());
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The margin round the grid, in cells. */
const MARGIN = 0.42;
export const MARBLE_COLOURS = [
  [86, 185, 238],
  [246, 177, 46],
  [176, 45, 108],
];

/** The point on the screen of the cell that is `column` and `row` away from the shark. */
export async function cell(page, size, column, row) {
  await page.locator("#board").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator("#board").boundingBox();
  const pitch = width / (size + 2 * MARGIN);
  return [x + width / 2 + column * pitch, y + width / 2 + row * pitch];
}

/** The grid as the canvas's pixels show it, in the form of the input's rows. */
export async function seenGrid(page, size, canvas = "#board") {
  await nextFrame(page);
  return page.locator(canvas).evaluate(
    (board, [size, margin, colours]) => {
      const pitch = board.width / (size + 2 * margin);
      const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
      const marbleAt = (row, column) => {
        if (row === column && row === size >> 1) return 0;
        const x = (margin + column + 0.23) * pitch;
        const y = (margin + row + 0.56) * pitch;
        const at = 4 * (Math.floor(y) * board.width + Math.floor(x));
        return (
          1 +
          colours.findIndex((colour) =>
            colour.every((it, part) => Math.abs(it - data[at + part]) < 45),
          )
        );
      };
      const indexes = [...Array(size).keys()];
      return indexes.map((row) => indexes.map((column) => marbleAt(row, column)).join(" "));
    },
    [size, MARGIN, MARBLE_COLOURS],
  );
}

export const gridOf = (text) => text.split("\n").slice(1, 1 + Number.parseInt(text, 10));

export async function pixels(page, canvas = "#board") {
  await nextFrame(page);
  return page.locator(canvas).evaluate(async (element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    return new Uint8Array(await crypto.subtle.digest("SHA-1", data)).join();
  });
}

/** Much quicker than `fill`, which types a large board one line at a time. */
export async function openCase(page, name) {
  await page.setInputFiles("#input-file", dataPath(`cases/${name}`));
  await expect(page.locator("#input")).toHaveValue(data(`cases/${name}`));
  await page.locator("#board").press("Home");
}

/**
 * Moves the date, on this page and the next. Playwright's clock would also hide that a page was
 * reloaded, which the page must know to come back as it was.
 */
export async function setDate(page, text) {
  const move = (time) => {
    globalThis.RealDate ??= Date;
    globalThis.Date = new Proxy(globalThis.RealDate, {
      construct: (RealDate, given) => new RealDate(...(given.length > 0 ? given : [time])),
    });
  };
  await page.addInitScript(move, text);
  await page.evaluate(move, text);
}
