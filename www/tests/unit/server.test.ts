import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, expect, test } from "vitest";
import { SERVER, SERVER_ENV, saveByRenaming, startServer } from "../server.ts";

const NAME = "내 풀이 #1 100%.py";
const folder = mkdtempSync(join(tmpdir(), "blizzard-server-"));
const file = join(folder, NAME);
writeFileSync(file, "");
writeFileSync(join(folder, "other.py"), "other");
const server = await startServer(file);
const followed = `/followed/${server.address.searchParams.get("follow")}`;

/** `fetch` would tidy the path, and cannot set the host. */
async function ask(path, { host = server.address.host, port = server.address.port, method } = {}) {
  const asking = request({ host: "127.0.0.1", port, path, method, headers: { host } }).end();
  const [response] = await once(asking, "response");
  const name = response.headers["x-file-name"];
  const body = await text(response);
  return { status: response.statusCode, name: name && decodeURIComponent(name), body };
}
const REFUSED = { status: 404, name: undefined, body: "" };

beforeEach(() => writeFileSync(file, "first"));
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

test("the file is given with its name, as it is at each request", async () => {
  expect(await ask(followed)).toEqual({ status: 200, name: NAME, body: "first" });
  rmSync(file);
  expect(await ask(followed)).toEqual({ status: 404, name: NAME, body: "" });
  saveByRenaming(file, "둘째");
  expect(await ask(followed)).toEqual({ status: 200, name: NAME, body: "둘째" });
  await ask(followed, { method: "PUT" });
  expect((await ask(followed)).body).toBe("둘째");
});

test("no other path gives it, or any file outside the site", async () => {
  const paths = [
    "/followed/",
    "/followed/undefined",
    followed.slice(0, -1),
    `${followed}/../other.py`,
    `/${encodeURIComponent(NAME)}`,
    encodeURI(join(folder, "other.py")),
    "/../../package.json",
    "/..%2f..%2fpackage.json",
    "/%",
  ];
  for (const path of paths) expect(await ask(path), path).toEqual(REFUSED);
});

test("only the printed host gets it", async () => {
  const { port } = server.address;
  for (const host of [`example.test:${port}`, `localhost.example.test:${port}`, "localhost"])
    expect(await ask(followed, { host }), host).toEqual(REFUSED);
});

test.runIf(process.platform === "linux")("it listens on loopback", () => {
  const port = Number(server.address.port).toString(16).toUpperCase().padStart(4, "0");
  // The kernel's way to write that 127.0.0.1 listens on that port.
  expect(readFileSync("/proc/net/tcp", "utf8")).toContain(`0100007F:${port} 00000000:0000 0A`);
});

test("each start has its own secret, and without a file there is none", async () => {
  const others = await Promise.all([startServer(file), startServer()]);
  try {
    expect(others[1].address.search).toBe("");
    for (const { address } of others) expect(await ask(followed, address)).toEqual(REFUSED);
  } finally {
    await Promise.all(others.map((it) => it.stop()));
  }
});

test("what cannot be served is refused with the reason", () => {
  const { port } = server.address;
  for (const [args, PORT, status, message] of [
    [[join(folder, "absent.py")], "0", 2, "absent.py is not a file."],
    [[folder], "0", 2, "is not a file."],
    [[file, file], "0", 2, "Usage: marble-blizzard [FILE]"],
    [[file], "many", 2, "PORT must be a number"],
    [[file], port, 1, `Port ${port} is in use.`],
  ]) {
    const options = { env: { ...SERVER_ENV, PORT }, encoding: "utf8" };
    const ran = spawnSync(process.execPath, [SERVER, ...args], options);
    expect([ran.status, ran.stderr]).toEqual([status, expect.stringContaining(message)]);
  }
});
