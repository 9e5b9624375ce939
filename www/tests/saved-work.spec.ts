// Reloads, Back, and several tabs. The random actions are in unit/two-tabs.test.ts.

import {
  cell,
  data,
  expect,
  fillStorage,
  openCase,
  openTab,
  paste,
  position,
  press,
  scrubTo,
  setDate,
  test,
} from "./fixtures.ts";

const A = `# mine\n${data("cases/sample-3.in")}`;
const B = `# other\n${data("cases/sample-2.in")}`;
const LINK = "#v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEwVAy1";

async function restore(page, button, text) {
  await page.click(button);
  await page.locator("[data-recent]", { hasText: text }).first().click();
}

test("a tab writes only what was changed in it", async ({ page, site }) => {
  const first = await openTab(page, site);
  const second = await openTab(page, site);
  await paste(first, A);
  await paste(second, B);
  await expect(second.locator("#input")).toHaveValue(B);
  await first.reload();
  await expect(first.locator("#input")).toHaveValue(A);
  await scrubTo(first, 2);
  await second.close({ runBeforeUnload: true });
  await first.close({ runBeforeUnload: true });
  const again = await openTab(page, site);
  await expect(again.locator("#input")).toHaveValue(B);
  await restore(again, "#recent", "# mine");
  await expect(again.locator("#input")).toHaveValue(A);
});

test("a solution outlasts another tab's language, the example and a paste", async ({
  page,
  site,
}) => {
  const other = await openTab(page, site);
  for (const tab of [page, other]) await tab.click("#tab-check");
  await expect(other.locator(".cm-content")).toBeVisible();
  await paste(page, "print('mine')", ".cm-content");
  await other.selectOption("#solution-language", "java");
  await other.reload();
  await expect(other.locator(".cm-content")).toHaveText("print('mine')");

  await press(other, "Example with a bug");
  await other.reload();
  await expect(other.locator(".cm-content")).toContainText("Passes all four");
  await other.locator(".cm-content").press("x");
  await other.reload();
  await expect(other.locator(".cm-content")).toContainText("x# Passes all four");
  await restore(other, "#recent-solutions", "mine");
  await expect(other.locator(".cm-content")).toHaveText("print('mine')");

  await press(other, "Example with a bug");
  await paste(other, "print('pasted')\n".repeat(12), ".cm-content", false);
  await expect(other.locator(".cm-content")).not.toContainText("Passes all four");
});

test("an input comes back after a link and a cast, or a sample", async ({ page, site }) => {
  await paste(page, A);
  await page.goto("about:blank");
  await page.goto(site + LINK);
  await page.mouse.click(...(await cell(page, 7, 1, 0)));
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(/\n4 1\n$/);
  await restore(page, "#recent", "# mine");
  await press(page, "Sample 2");
  await page.reload();
  await restore(page, "#recent", "# mine");
  await expect(page.locator("#input")).toHaveValue(A);
});

test("Back and Forward bring back what was showing, with its comments", async ({ page }) => {
  await page.fill("#input", A);
  await scrubTo(page, 2.25);
  await page.evaluate((hash) => Object.assign(location, { hash }) && undefined, LINK);
  await expect(page.locator("#final-score")).toHaveText("62");
  await page.goBack();
  await expect(page.locator("#input")).toHaveValue(A);
  expect(await position(page)).toBe(2.25);
  await page.goForward();
  await expect(page.locator("#final-score")).toHaveText("62");
  await page.reload();
  await expect(page.locator("#final-score")).toHaveText("62");
  await page.goBack();
  await expect(page.locator("#input")).toHaveValue(A);
});

test("a reload does not rely on the address, which may be written at that very moment", async ({
  page,
}) => {
  await page.fill("#input", A);
  await page.click("#tab-learn");
  await page.click("#learn-lesson");
  await expect(page.locator("#task")).toBeVisible();
  await page.evaluate((hash) => history.replaceState(null, "", hash), LINK);
  await page.reload();
  await expect(page.locator("#task")).toBeVisible();
  await expect(page.locator("#input")).toHaveValue(A);
});

test("a link that is reloaded before the page has started still opens", async ({ page, site }) => {
  await page.fill("#input", A);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${site}?again${LINK}`);
  await expect(page.locator(".apology code")).toBeAttached();
  await page.unroute("**/*.wasm");
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(data("cases/sample-4.in"));
});

test("a link to the last good board opens that board, and not the typo", async ({ page, site }) => {
  await page.fill("#input", data("cases/sample-4.in"));
  await page.fill("#input", data("pastes/short-row.txt"));
  const friend = await openTab(page, site + LINK);
  await expect(friend.locator("#input")).toHaveValue(data("cases/sample-4.in"));
});

test("a reload shows the faulty line, and the cast that was showing", async ({ page }) => {
  await openCase(page, "full-49.in");
  await press(page, "To the end");
  await page.reload();
  await expect(page.getByRole("button", { name: /^100\b/ })).toBeInViewport({ ratio: 0.9 });

  const withTypo = (line) =>
    data("cases/full-49.in")
      .split("\n")
      .with(line - 1, "1 2 7")
      .join("\n");
  await paste(page, withTypo(3), "#input", false);
  await expect(page.locator("#input")).toHaveValue(withTypo(3));
  await expect(page.locator(".faulty-line")).toBeInViewport();
  await paste(page, withTypo(40));
  await page.reload();
  await expect(page.locator("#problem")).toContainText("Line 40");
  await expect(page.locator(".faulty-line")).toBeInViewport();
});

test("a link's rules end with its board, and the user's choices are kept", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#v1.DYAJAMSg3DPBq0T9pK4PgNMezFUvLg`);
  await expect(page.locator("#rules")).toHaveValue("codetree");
  await paste(page, data("cases/sample-1.in"));
  await expect(page.locator("#final-score")).toHaveText("28");
  await expect(page.locator("#remarks")).toContainText("Read under the Baekjoon rules");
  await press(page, "Use the CodeTree rules");
  await page.click("#tab-check");
  await expect(page.locator("#check-rules")).toHaveValue("detect");
  await page.selectOption("#check-rules", "boj");
  await page.reload();
  await expect(page.locator("#check-rules")).toHaveValue("boj");
  await page.selectOption("#check-rules", "detect");
  await page.reload();
  await expect(page.locator("#check-rules")).toHaveValue("detect");
  await expect(page.locator("#rules")).toHaveValue("codetree");
});

test("a failed save stays visible until one succeeds", async ({ page }) => {
  await fillStorage(page);
  await page.clock.install();
  await page.fill("#input", A);
  await page.clock.fastForward(600_000);
  await press(page, "Try again");
  await expect(page.locator("#unsaved")).toBeVisible();
  // In one task, since the page also tries by itself whenever the history has been written.
  const stored = await page.getByRole("button", { name: "Try again" }).evaluate((button) => {
    localStorage.clear();
    button.click();
    return JSON.stringify(localStorage);
  });
  expect(stored).toContain("# mine");
  await expect(page.locator("#unsaved")).toBeHidden();
});

test("work survives a reload as it was typed, even when it is not valid yet", async ({ page }) => {
  const typed = `# mine\n${data("cases/sample-4.in")}`;
  await page.fill("#input", typed);
  const broken = typed.replace("1 1 1", "1 1");
  await page.fill("#input", broken);
  await expect(page).toHaveURL(/#v1\.DIAPAGCg/);
  await page.reload();
  await expect(page.locator("#input")).toHaveValue(broken);
  await expect(page.locator("#final-score")).toHaveText("62");
});

test("someone else's link does not replace saved work", async ({ page, site }) => {
  await page.fill("#input", data("pastes/js-array.txt"));
  await page.goto("about:blank");
  await page.goto(`${site}#v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEwVAy1`);
  await expect(page.locator("#final-score")).toHaveText("62");
  await page.goto("about:blank");
  await page.goto(site);
  await expect(page.locator("#input")).toHaveValue(data("pastes/js-array.txt"));
});

/** People have these in their browsers. Never change them; add more for a new version. */
test("work saved in format 1 opens whole", async ({ page, site }) => {
  const saved = {
    work: {
      version: 1,
      text: data("pastes/two-cases.txt"),
      rules: "codetree",
      caseIndex: 1,
      position: 3,
      board: "",
    },
    solution: { version: 1, code: "print('안녕')", language: "python" },
    preferences: { version: 1, language: "ko", theme: "dark" },
    challenge: { version: 1, day: 20270301, text: data("cases/sample-3.in") },
  };
  await setDate(page, "2027-03-01T12:00");
  await page.addInitScript((all) => {
    for (const [name, value] of Object.entries(all))
      localStorage.setItem(`marble-blizzard/${name}`, JSON.stringify(value));
  }, saved);
  await page.goto(site);
  await expect(page.locator("#input")).toHaveValue(saved.work.text);
  await expect(page.locator("#rules")).toHaveValue("codetree");
  await expect(page.locator("#cases [aria-pressed=true]")).toHaveText("2");
  expect(await position(page)).toBe(3);
  await expect(page.locator("html[lang=ko]")).toHaveCSS("color-scheme", "dark");
  await page.click("#tab-check");
  await expect(page.locator(".cm-content")).toHaveText("print('안녕')");
  await page.click("#tab-learn");
  await page.click("#learn-challenge");
  await expect(page.locator("#final-score")).toHaveText("39");
});
