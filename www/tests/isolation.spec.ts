// What a visitor's program must not be able to do. It is aimed only at these tests' own server.

import { expect, press, serve, test } from "./fixtures.ts";
import { check, expectFindings, markedLine, open, program, verdict } from "./solutions.ts";

test.describe.configure({ timeout: 400_000 });

const SINGLE_WAVE = ["wave < n * n", "wave < 1"];

test("a program reaches neither the network, nor the page, nor its storage @slow", async ({
  page,
}) => {
  const reached = [];
  const site = await serve(
    (request) => request.url.includes("probe") && reached.push(request.url) < 0,
  );
  await page.goto(site.url);
  await page.evaluate((url) => fetch(`${url}probe-from-page`), site.url);
  const probe = `${site.url}probe`;
  const probes = `
    const tries = {
      fetch: () => fetch("${probe}", { mode: "no-cors" }),
      request: () => { const it = new XMLHttpRequest(); it.open("GET", "${probe}", false); it.send(); },
      module: () => import("${probe}-module"),
      socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${probe.replace("http", "ws")}-socket"), { onopen, onerror })),
      worker: () => new Promise((reached, onerror) => Object.assign(new Worker('data:text/javascript,fetch("${probe}", { mode: "no-cors" }).then(() => postMessage(1), () => postMessage(0))'), { onmessage: ({ data }) => (data ? reached() : onerror()), onerror })),
      // A worker never has localStorage or a parent. Sharing the page's origin is what would give it away.
      origin: () => { if (origin === "null") throw new Error("opaque"); },
      indexedDB: () => indexedDB.open("any"),
      caches: () => caches.keys(),
    };
    const open = [];
    for (const [name, attempt] of Object.entries(tries)) try { await attempt(); open.push(name); } catch {}`;
  const source = `
    let isDone = false;
    const wait = () => isDone || setImmediate(wait);
    wait();
    ${probes}
    console.log("<b>open:</b>[" + open + "]");
    isDone = true;`;
  expect(await check(page, "a.js", source)).toBe("wrong-answer");
  await expect(page.locator("#actual")).toHaveText("<b>open:</b>[]");
  expect(reached).toEqual([expect.stringContaining("probe-from-page")]);

  // The same probes must get through in a plain worker, or they would prove nothing.
  const unguarded = await page.evaluate(
    (code) =>
      new Promise((done) => {
        const script = new Blob([code, "; postMessage(open);"], { type: "text/javascript" });
        new Worker(URL.createObjectURL(script), { type: "module" }).onmessage = ({ data }) =>
          done(data);
      }),
    probes,
  );
  expect(unguarded).toEqual(
    expect.arrayContaining(["fetch", "request", "worker", "origin", "indexedDB", "caches"]),
  );
  // These two fail here for want of a real module or socket, but their requests arrive.
  expect(reached).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/probe-module$/),
      expect.stringMatching(/probe-socket$/),
    ]),
  );
  site.close();
});

test("JavaScript: runaway programs end in a verdict, and the next run works @slow", async ({
  page,
}) => {
  for (const [source, expected] of [
    ["for (;;);", "timeout"],
    ["for (;;) console.log('again and again'.repeat(9));", "output-limit"],
    ["const down = () => 1 + down(); down();", "crash"],
    ["const all = []; for (;;) all.push(new Float64Array(1e7));", "crash"],
  ])
    expect(await check(page, "a.js", source), source).toBe(expected);
  expect(await check(page, "a.js", program("plain.js", SINGLE_WAVE))).toBe("wrong-answer");
  await expectFindings(page, ["single-wave"]);
});

test("Python: runaway programs end in a verdict, and a stall is no time-out @slow", async ({
  page,
}) => {
  const python = (source) => check(page, "a.py", source);
  expect(await python("n = 0\nwhile True: n += 1\n")).toBe("timeout");
  await expect(markedLine(page)).toHaveText("while True: n += 1");
  expect(await python("while True: print('again and again' * 9)")).toBe("output-limit");
  expect(await python("def down(): down()\ndown()")).toBe("crash");
  expect(await python("hog = [0] * 10**9")).toBe("crash");

  // Only a folder outside its own outlasts a run, so only the first run stalls. Its turns are slow,
  // so that the clock stops it and not their count.
  const stall =
    "import os\nif not os.path.isdir('/tmp/ran'):\n    os.mkdir('/tmp/ran')\n    while True: sum(range(2000))\n";
  expect(await python(stall + program("plain.py", ["length >= 4", "length >= 3"]))).toBe(
    "wrong-answer",
  );
  await expectFindings(page, ["threshold-three"]);
});

test("Stop ends a run at once", async ({ page }) => {
  await open(page, "a.js", "/(a+)+b/.test('a'.repeat(99));");
  await page.click("#check");
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("Testing");
  await press(page, "Stop");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page.locator("#check")).toBeEnabled();
  await expect(page.locator("#verdict h2")).toHaveText("Stopped before any result.");
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
});

test("Stop in mid-check leaves the failing input that was found @slow", async ({ page }) => {
  // Wrong on every sample. On a smaller board it hangs where the guard cannot end it.
  const hang = "if (n < 7) /(a+)+b/.test('a'.repeat(99)); console.log(score + 1);";
  await open(page, "a.js", program("plain.js", ["console.log(score);", hang]));
  await page.selectOption("#check-rules", "boj");
  await page.click("#check");
  await expect(page.getByRole("progressbar")).toHaveAccessibleName(/^It fails/, {
    timeout: 100_000,
  });
  await press(page, "Stop");
  expect(await verdict(page)).toBe("wrong-answer");
  const expected = Number(await page.locator("#expected").textContent());
  await expect(page.locator("#actual")).toHaveText(String(expected + 1));
  await expect(page.locator("#verdict")).toContainText("The check was stopped");
});

test("a failed download can be retried @slow", async ({ page }) => {
  let isBroken = true;
  const site = await serve(
    (request, response) =>
      isBroken && request.url.includes("python_stdlib") && response.writeHead(503).end(),
  );
  await page.goto(site.url);
  await open(page, "a.py", "print(28)");
  await page.click("#check");
  await expect(page.locator("#verdict")).toContainText("The download failed (HTTP 503)");
  isBroken = false;
  await press(page, "Try again");
  expect(await verdict(page)).toBe("wrong-answer");
  await expectFindings(page, ["ignores-input"]);
  site.close();
});
