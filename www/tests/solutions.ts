import { readFileSync } from "node:fs";
import { expect, fromRoot } from "./fixtures.ts";

/** One of the right solutions, with each `from` replaced by its `to`. */
export function program(name, ...edits) {
  const source = readFileSync(fromRoot(`crates/blizzard-cli/tests/programs/${name}`), "utf8");
  return edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, () => to);
  }, source);
}

export async function open(page, name, source) {
  await page.click("#tab-check");
  await page.setInputFiles("#solution-file", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(source),
  });
  await expect(page.locator("#solution-file")).toHaveValue("");
}

export async function verdict(page) {
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", /./, { timeout: 200_000 });
  return page.locator("#verdict").getAttribute("data-verdict");
}

export async function check(page, name, source) {
  await open(page, name, source);
  await page.click("#check");
  return verdict(page);
}

export const findings = (page) => page.locator(".finding code");
export const markedLine = (page) => page.locator(".cm-faulty");
