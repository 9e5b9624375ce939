// Runs `marble-blizzard`, and saves a file as editors do.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fromRoot } from "./data.ts";

export const SERVER = fromRoot("scripts/serve.js");
export const SERVER_ENV = { ...process.env, PORT: "0", BROWSER: "none" };

export async function startServer(...args) {
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(process.execPath, [SERVER, ...args], { env: SERVER_ENV, stdio });
  const ended = once(server, "exit");
  const [firstLine] = await once(createInterface(server.stdout), "line");
  const stop = async () => {
    server.kill();
    await ended;
  };
  return { address: new URL(firstLine.match(/http:\S+$/)[0]), stop };
}

export function saveByRenaming(path, content) {
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}
