#!/usr/bin/env node
// Serves the built playground on this computer only. Given a file, the page follows that file.

import { randomUUID } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import open from "open";
import sirv from "sirv";

const USAGE = `Usage: marble-blizzard [FILE]

Serves the page. With FILE, opens it on that solution and checks each save.
PORT sets the port (0 takes a free one), and BROWSER=none opens no browser.`;

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

const [file, ...more] = process.argv.slice(2);
if (file === "--help" || file === "-h") {
  console.log(USAGE);
  process.exit(0);
}
if (more.length > 0) refuse(USAGE);
if (file !== undefined && !(await stat(file).catch(() => undefined))?.isFile())
  refuse(`${resolve(file)} is not a file.`);
const port = Number(process.env.PORT || 21611);
if (!Number.isInteger(port) || port < 0 || port > 65535)
  refuse(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);

/** Only who has the printed address can read the file. */
const secret = randomUUID();
let host = "";

/**
 * It is read by its name each time, which also follows an editor that saves by renaming.
 * @param {string} path
 * @param {import("node:http").ServerResponse} response
 */
async function sendFile(path, response) {
  const bytes = await readFile(path).catch(() => undefined);
  response.writeHead(bytes ? 200 : 404, {
    "cache-control": "no-store",
    "content-type": "application/octet-stream",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-file-name": encodeURIComponent(basename(path)),
  });
  response.end(bytes);
}

const sendSite = sirv(fileURLToPath(new URL("../www/dist", import.meta.url)), {
  dev: true,
  etag: true,
});
const server = createServer((request, response) => {
  // Another site can point its own name at this computer, but its requests then bear that name.
  const isForFile = request.url === `/followed/${secret}` && request.headers.host === host;
  if (isForFile && file !== undefined) void sendFile(file, response);
  else sendSite(request, response);
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  const isTaken = error.code === "EADDRINUSE";
  console.error(isTaken ? `Port ${port} is in use. Set PORT to another one.` : error.message);
  process.exit(1);
});
server.listen(port, "127.0.0.1", () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  // As a browser writes it, which leaves out port 80.
  host = new URL(`http://localhost:${bound.port}`).host;
  const address = `http://${host}/${file === undefined ? "" : `?follow=${secret}`}`;
  console.log(`Marble Blizzard is at ${address}`);
  if (file === undefined) return;
  console.log(`It checks ${file} at each save. Ctrl-C ends.`);
  // Without a browser, the printed address is enough.
  if (process.env.BROWSER !== "none") open(address).catch(() => {});
});
