import { expect } from "./fixtures.ts";

export { program } from "./data.ts";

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
  await expect(page.locator("#verdict")).not.toHaveAttribute("aria-busy", { timeout: 200_000 });
  return page.locator("#verdict").getAttribute("data-verdict");
}

export async function check(page, name, source) {
  await open(page, name, source);
  await page.click("#check");
  return verdict(page);
}

export const counterexample = (page) =>
  page.getByRole("group", { name: "Reduced input" }).first().textContent();
export const expectFindings = (page, ids, message) =>
  expect
    .poll(
      () => page.locator(".finding").evaluateAll((all) => all.map((it) => it.dataset.finding)),
      { message },
    )
    .toEqual(ids);
export const markedLine = (page) => page.locator(".cm-faulty");
export const firstMarkedLine = (page) => page.locator(".cm-faulty:not(.cm-lesser)");
export const expectWrongSteps = (page, steps) =>
  expect
    .poll(() =>
      page
        .locator("[data-step][data-state=wrong]")
        .evaluateAll((all) => all.map((it) => it.dataset.step)),
    )
    .toEqual(steps);
