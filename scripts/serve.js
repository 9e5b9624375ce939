#!/usr/bin/env node
// Serves the built playground on this computer only.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const port = Number(process.env.PORT || 21611);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
  process.exit(2);
}

const site = fileURLToPath(new URL("../www/dist", import.meta.url));
const server = createServer(sirv(site, { dev: true, etag: true }));
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  const isTaken = error.code === "EADDRINUSE";
  console.error(isTaken ? `Port ${port} is in use. Set PORT to another one.` : error.message);
  process.exit(1);
});
server.listen(port, "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Marble Blizzard is at http://localhost:${address.port}/`);
});
