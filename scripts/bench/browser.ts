// The built site in headless Chromium, without a GPU.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import sirv from "sirv";
import { root } from "../shell.js";

export async function withPage(
  use: (page: Page, address: string) => Promise<void>,
  { site = join(root, "www/dist"), flags = [] as string[] } = {},
): Promise<void> {
  const server = createServer(sirv(site)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", ...flags],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      locale: "ko",
      serviceWorkers: "block",
    });
    await use(page, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
