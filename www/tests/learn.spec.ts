import init, { new_board, snapshot } from "../pkg/blizzard.js";
import {
  cell,
  data,
  expect,
  paste,
  position,
  press,
  scrubTo,
  seenGrid,
  setDate,
  test,
} from "./fixtures.ts";

test("each step of the lesson can be done, and the user's work comes back", async ({ page }) => {
  const own = `# mine\n${data("cases/sample-4.in")}`;
  await page.fill("#input", own);
  await scrubTo(page, 5);
  await page.selectOption("#speed", "16");
  await page.click("#tab-learn");
  await expect(page.locator(".problem")).toContainText("1 up, 2 down");
  const samples = [1, 2, 3, 4].flatMap((it) => [`sample-${it}.in`, `sample-${it}.out`]);
  await expect(page.locator(".task-samples pre")).toHaveText(
    samples.map((it) => data(`cases/${it}`)),
  );
  await page.selectOption("#problem-rules", "codetree");
  await expect(page.locator(".problem")).toContainText("0 right, 1 down");
  await expect(page.locator(".task-samples pre").first()).toHaveText(/3\n1 2$/);
  await press(page, "Start the lesson");
  const tries = [
    async () => {
      await page.mouse.move(...(await cell(page, 5, -2, 0)));
      await expect(page.locator("#narration")).toContainText("#10 · row 3, column 1");
      await expect(page.locator("#task")).toContainText("Try it");
      const { x, y, width, height } = await page.locator("#line").boundingBox();
      await page.mouse.move(x, y + height / 3);
      await page.mouse.move(x + width, y + height / 3, { steps: 60 });
    },
    async () => page.mouse.click(...(await cell(page, 5, 0, 2))),
    async () => {
      await press(page, "To the end");
      await expect(page.locator("#task")).toContainText("Try it");
      await press(page, "Start again");
      expect(await position(page)).toBe(1);
      // Play, and on a cast of the user's own, shows the slide as well as a step does.
      await page.mouse.click(...(await cell(page, 5, 1, 0)));
    },
    async () => {
      const [next, again] = ["Next explosion", "Start again"].map((name) =>
        page.getByRole("button", { name }),
      );
      do await next.click();
      while (!(await again.isVisible()));
      await expect(page.locator(".ringed")).toHaveCount(1);
      await page.click("#language");
      await expect(page.locator("figcaption")).toHaveText(["동시에: 24점", "하나씩: 25점"]);
      await expect(page.locator("#panel-learn")).not.toContainText(/[a-z]{3}/);
      await page.click("#language");
      await expect(page.locator("figcaption")).toHaveText(["All at once: 24", "One at a time: 25"]);
    },
    async () => {
      await press(page, "One phase forward");
      await expect(page.getByRole("row")).toHaveText([
        "00000",
        "00030",
        "03shark20",
        "02110",
        "00000",
      ]);
    },
    async () => {
      await page.mouse.click(...(await cell(page, 5, 1, 0)));
      await expect(page.locator("#narration")).toContainText("fall off the end");
    },
  ];
  for (const [step, tryIt] of tries.entries()) {
    await expect(page.locator("#task")).toContainText("Try it");
    await tryIt();
    await expect(page.locator("#task")).toContainText("✓");
    if (step === 1) expect(await position(page)).toBe(1);
    if (step < 5) await press(page, "Next");
  }

  await page.click("#tab-play");
  await expect(page.locator("#input")).toHaveValue(own);
  expect(await position(page)).toBe(5);
  await page.click("#tab-learn");
  await expect(page).toHaveURL(/\?learn=overflow#v1\.C/);
  await page.reload();
  await expect(page.locator("#task")).toContainText("✓ That is the whole puzzle");
  await expect(page.locator("#narration")).toContainText("fall off the end");
  await page.click("#tab-play");
  await expect(page.locator("#input")).toHaveValue(own);
  expect(await position(page)).toBe(5);
});

test("every page of Learn shares a link to itself, which also opens when pasted", async ({
  page,
}) => {
  const places = new Set();
  for (const [section, shown] of [
    ["problem", ".problem"],
    ["methods", ".pseudocode"],
    ["mistakes", "[data-mistake=pair-order]"],
    ["challenge", "#challenge-status"],
    ["lesson", "#task"],
  ]) {
    await page.click("#tab-learn");
    await page.click(`#learn-${section}`);
    places.add(JSON.stringify(await page.locator("#learn-lesson").boundingBox()));
    await page.click("#share");
    const link = await page.inputValue("#link");
    await page.keyboard.press("Escape");
    await page.click(section === "problem" ? "#learn-lesson" : "#learn-problem");
    await page.click("#tab-play");
    await paste(page, `look: ${link}.`, "#input", false);
    await expect(page.locator(shown), link).toBeVisible();
  }
  await expect(page.locator("#input")).toHaveValue(data("cases/sample-1.in"));
  expect(places.size, "the sections' buttons moved").toBe(1);
});

test("a link to the task keeps its rules, and one to an unplayed challenge can be played", async ({
  page,
}) => {
  const shared = async (section) => {
    await page.click(`#learn-${section}`);
    await page.click("#share");
    const link = await page.inputValue("#link");
    await page.keyboard.press("Escape");
    return link;
  };
  await page.click("#tab-learn");
  await page.selectOption("#problem-rules", "codetree");
  const task = await shared("problem");
  const challenge = await shared("challenge");
  await page.click("#learn-problem");
  await page.selectOption("#problem-rules", "boj");
  await page.click("#tab-play");
  // As a phone keyboard's clipboard does it.
  await page.locator("#input").press("ControlOrMeta+a");
  await page.keyboard.insertText(task);
  await expect(page.locator("#panel-learn h2")).toContainText("미로 타워 디펜스");
  await page.selectOption("#problem-rules", "boj");
  await expect(page.locator("#panel-learn h2")).toContainText("21611");

  await page.goto(challenge);
  await expect(page.locator("#challenge-status")).toContainText("5 casts left");
  await page.mouse.click(...(await cell(page, 7, 0, 1)));
  await expect(page.locator("#challenge-status")).toContainText("4 casts left");
});

test("keys in the Share dialog do not step the method behind it", async ({ page, site }) => {
  await page.goto(`${site}?learn=methods`);
  const slider = page.locator("#panel-learn input[type=range]");
  await expect(slider).toHaveValue("0");
  await page.click("#share");
  await page.locator("#link").press("End");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveValue("1");
});

test("a step of the lesson opens from its link", async ({ page, site }) => {
  await page.goto(`${site}?learn=transform`);
  await expect(page.locator("#panel-learn h2")).toHaveText("5 / 6 · The transform");
  await expect(page).toHaveURL(/\?learn=transform#/);
  await page.goto(`${site}?learn=slide`);
  await expect(page.locator("#panel-learn h2")).toContainText("3 / 6");
  await page.goBack();
  await expect(page.locator("#panel-learn h2")).toContainText("5 / 6");
  await press(page, "Back");
  await expect(page.locator("figcaption").first()).toHaveText("All at once: 0");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("figcaption").first()).toHaveText("All at once: 12");
  await page.click("#share");
  await expect(page.locator("#link")).toHaveValue(/\?learn=waves#/);
  await page.keyboard.press("Escape");
  await page.click("#tab-play");
  await expect(page).not.toHaveURL(/learn/);
  await expect(page.locator("#final-score")).toHaveText("28");
});

test("both methods mark every active line of their pseudocode, and end on one board", async ({
  page,
}) => {
  await page.click("#tab-learn");
  await page.click("#learn-methods");
  const endings = [];
  for (const [method, activeLines] of [
    ["Flat list", 8],
    ["Grid walk", 6],
  ]) {
    await press(page, method);
    await expect(page.locator(".pseudocode [aria-current=true]")).toHaveCount(1);
    const marked = await page.locator("#method-step").evaluate((slider) => {
      const lines = new Set();
      for (let step = 0; step <= slider.max; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        lines.add(document.querySelector(".pseudocode [aria-current=true]").textContent);
      }
      return lines.size;
    });
    expect(marked, method).toBe(activeLines);
    endings.push(await page.locator(".method-board canvas").getAttribute("aria-label"));
  }
  expect(endings).toEqual(["2 3", "2 3"]);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".methods")).toContainText(
    "cursor at cell 1, heading left, step 1 of a leg of 1",
  );
});

test.describe("the challenge", () => {
  const status = (page) => page.locator("#challenge-status");
  const cast = async (page, { direction, distance }) => {
    const [column, row] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[direction];
    await page.mouse.click(...(await cell(page, 7, column * distance, row * distance)));
    await press(page, "To the end");
  };
  const sharedCasts = async (page) => {
    await press(page, "Share my attempt");
    const { casts } = snapshot(new_board(await page.inputValue("#link")));
    await page.keyboard.press("Escape");
    return casts;
  };
  const RIGHT = { direction: "right", distance: 1 };

  test.beforeEach(async ({ page }) => {
    await init();
    await setDate(page, "2027-03-01T12:00");
    await page.click("#tab-learn");
    await page.click("#learn-challenge");
    await expect(status(page)).toContainText("proved best");
  });

  test("allows five casts, keeps them, and follows the date", async ({ page }) => {
    const board = await seenGrid(page, 7);
    for (let click = 0; click < 6; click++) await cast(page, RIGHT);
    await expect(page.locator(".toast")).toContainText("All 5 casts are used");
    await page.reload();
    await press(page, "Undo");
    await expect(status(page)).toContainText("1 cast left");

    await setDate(page, "2027-03-02T07:00");
    await expect(page.locator("#panel-learn h2")).toHaveText("March 2, 2027");
    await expect(status(page)).toContainText(/proved best.*5 casts left/);
    expect(await seenGrid(page, 7)).not.toEqual(board);
    await cast(page, RIGHT);
    await press(page, "Back to my attempt");
    await expect(status(page)).toContainText("1 cast left");
    await press(page, "Today's challenge");
    await page.reload();
    await expect(status(page)).toContainText("4 casts left");
    await page.selectOption("#challenge-day", "20270301");
    await expect(status(page)).toContainText("1 cast left");
  });

  test("an attempt outlasts a stray tap, a friend's attempt and an older tab", async ({
    page,
    site,
  }) => {
    const older = await page.context().newPage();
    await setDate(older, "2027-03-01T12:00");
    await older.goto(site);
    await older.click("#tab-learn");
    await older.click("#learn-challenge");
    await expect(status(older)).toContainText("proved best");
    await cast(older, RIGHT);
    await press(older, "Share my attempt");
    const link = await older.inputValue("#link");
    await older.keyboard.press("Escape");

    await expect(status(page)).toContainText("4 casts left");
    await cast(page, RIGHT);
    await cast(page, RIGHT);
    await press(page, "To the start");
    await cast(page, { direction: "up", distance: 1 });
    await expect(status(page)).toContainText("4 casts left");
    await press(page, "Undo");
    await expect(status(page)).toContainText("2 casts left");

    await page.goto(link);
    await expect(status(page)).toContainText("The shared attempt");
    await press(page, "Start again");
    await expect(status(page)).toContainText("2 casts left");

    await expect(status(older)).toContainText("2 casts left");
    await cast(older, RIGHT);
    await page.reload();
    expect(await sharedCasts(page)).toEqual([RIGHT, RIGHT, RIGHT, RIGHT]);
  });

  test("after Back, an own attempt is still one's own, and a shared one still shared", async ({
    page,
    site,
  }) => {
    const leaveAndReturn = async () => {
      await expect(page).toHaveURL(
        (url) => url.search !== "" && snapshot(new_board(url.href)).casts.length === 1,
      );
      const address = page.url();
      await page.goto(`${site}licenses/README.txt`);
      await page.goBack();
      return address;
    };
    await cast(page, RIGHT);
    const link = await leaveAndReturn();
    await expect(status(page)).toContainText("4 casts left");

    await press(page, "Start again");
    await page.goto("about:blank");
    await page.goto(link);
    await expect(status(page)).toContainText("The shared attempt");
    await leaveAndReturn();
    await expect(status(page)).toContainText("The shared attempt");
  });

  test("hints lead to par, and a shared attempt opens on its own day", async ({ page }) => {
    for (let left = 5; left > 0; left--) {
      if ((await status(page).textContent()).includes("You matched")) break;
      await press(page, "Hint");
      await expect(status(page)).toContainText("Hint:");
      const [, direction, distance] = (await status(page).textContent()).match(/Hint: (\w+) (\d)/);
      await cast(page, { direction, distance });
    }
    await expect(status(page)).toContainText("You matched the best score!");
    const [, par] = (await status(page).textContent()).match(/Par is (\d+)/);
    await press(page, "Share my attempt");
    const link = await page.inputValue("#link");
    await page.keyboard.press("Escape");

    await setDate(page, "2027-03-05T12:00");
    await expect(status(page)).toContainText("5 casts left");
    await cast(page, RIGHT);
    await page.goto(link);
    await page.reload();
    await expect(page.locator("#panel-learn h2")).toHaveText("March 1, 2027");
    await expect(status(page)).toContainText(
      `Par is ${par}, proved best. The shared attempt scores ${par}`,
    );
    await press(page, "Try it myself");
    await expect(status(page)).toContainText("You matched the best score!");
    await press(page, "Start again");
    await cast(page, RIGHT);
    await cast(page, RIGHT);
    await press(page, "Today's challenge");
    await expect(status(page)).toContainText("4 casts left");
    await page.goto(link);
    await press(page, "Try it myself");
    await expect(status(page)).toContainText("3 casts left");
  });

  test("keeps the attempt apart from the best casts", async ({ page }) => {
    await cast(page, RIGHT);
    await press(page, "Show the best");
    const [, par] = (await status(page).textContent()).match(/Par is (\d+)/);
    await expect(page.locator("#final-score")).toHaveText(par);
    expect(await sharedCasts(page)).toEqual([RIGHT]);
    await press(page, "Show the best");
    await page.keyboard.press("ControlOrMeta+z");
    await press(page, "Start again");
    await press(page, "Undo");
    await expect(status(page)).toContainText("4 casts left");
    await press(page, "Show the best");
    await page.mouse.click(...(await cell(page, 7, 0, 2)));
    await expect(status(page)).toContainText("4 casts left");

    await press(page, "Show the best");
    await expect(status(page)).toContainText(/The best casts: (\w+ \d, ){4}\w+ \d\./);
    const best = [];
    for (let phase = 1; best.length < 5; phase++) {
      await scrubTo(page, phase);
      const [, direction, distance] =
        (await page.textContent("#narration")).match(/flies (\w+) (\d)/) ?? [];
      if (direction) best.push({ direction, distance: Number(distance) });
    }
    await press(page, "Start again");
    for (const one of best) await cast(page, one);
    await page.reload();
    await expect(status(page)).toContainText("You matched the best score");
    expect(await sharedCasts(page)).toEqual(best);
  });
});
