// Firefox and WebKit as the system has them. Playwright drives only its own builds of those.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const WIDTH = 1280;
const HEIGHT = 900;

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  const page = await browser.newPage();
  await page.setViewport({ width: WIDTH, height: HEIGHT });
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    clickAt: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const withoutGpu = {
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    LIBGL_ALWAYS_SOFTWARE: "1",
  };
  // Optimising Clang would take longer than all of its compiles.
  const withoutOptimising = { JSC_useOMGJIT: "false" };
  // In a group of its own, so that the X server and the browser end with it.
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver", `--port=${port}`],
    {
      env: { ...process.env, ...withoutGpu, ...withoutOptimising },
      detached: true,
      stdio: "ignore",
    },
  );
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session = "";
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    await call("POST", `${session}/window/rect`, { width: WIDTH, height: HEIGHT }).catch(() => {});
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  return {
    goto: (url) => call("POST", `${session}/url`, { url }),
    evaluate: (script, ...args) =>
      call("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    clickAt(x, y) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return call("POST", `${session}/actions`, {
        actions: [{ type: "pointer", id: "mouse", actions }],
      });
    },
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    async close() {
      await call("DELETE", session).catch(() => {});
      process.kill(-driver.pid);
    },
  };
}

/** Starts "Firefox" or "WebKit", with the few things that a test does on the page. */
export async function launch(name) {
  const browser = await { Firefox: firefox, WebKit: webkit }[name]();
  const read = (selector, property = "textContent") =>
    browser.evaluate((it, key) => document.querySelector(it)?.[key] ?? null, selector, property);
  const waitFor = (selector, timeout = 30_000) =>
    expect
      .poll(() => read(selector, "tagName"), { message: selector, timeout, intervals: [100] })
      .toBeTruthy();
  const click = async (selector) => {
    await waitFor(selector);
    await browser.evaluate((it) => document.querySelector(it).click(), selector);
  };
  const openFile = async (picker, name, text) => {
    await waitFor(picker);
    await browser.evaluate(
      (selector, fileName, content) => {
        const input = document.querySelector(selector);
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], fileName));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
      },
      picker,
      name,
      text,
    );
    await expect.poll(() => read(picker, "value")).toBe("");
  };
  /** Gives the verdict, its lines and its text. A failure to run has only the text. */
  const check = async (name, source) => {
    await click("#tab-check");
    await openFile("#solution-file", name, source);
    await click("#check");
    await waitFor("#verdict:not(:empty):not([aria-busy=true])", 300_000);
    return browser.evaluate(() => {
      const { dataset, textContent } = document.querySelector("#verdict");
      return { verdict: dataset.verdict ?? null, lines: dataset.lines ?? null, text: textContent };
    });
  };
  return { ...browser, read, waitFor, click, openFile, check };
}
