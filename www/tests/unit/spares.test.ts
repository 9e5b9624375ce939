// Warming up, with sandboxes that answer when the test says so.

import { beforeEach, expect, test, vi } from "vitest";

const fake = vi.hoisted(() => ({ missingBytes: 0, sandboxes: [], keepPrepared: vi.fn() }));

vi.mock("../../src/runtimes/sandbox/downloads.ts", () => ({
  bytesToFetch: () => fake.missingBytes,
  fetchRunner: async () => "",
  fetchRuntime: async () => ({}),
  keepPrepared: fake.keepPrepared,
}));

vi.mock("../../src/runtimes/sandbox/frame.ts", () => ({
  Sandbox: class {
    runner = { warmUp: vi.fn(async () => {}) };
    destroy = vi.fn();
    started = new Promise((finish, fail) => Object.assign(this, { finish, fail }));
    start = () => this.started;
    constructor() {
      fake.sandboxes.push(this);
    }
  },
}));

const { keepSpare, takeSpare, warmUp } = await import("../../src/runtimes/sandbox/spares.ts");
const take = (signal = new AbortController().signal) => takeSpare("java", 0, signal);
const settle = () => new Promise(setImmediate);

async function startWarming() {
  warmUp("java", "first");
  await settle();
  return fake.sandboxes.at(-1);
}

beforeEach(() => {
  Object.assign(fake, { missingBytes: 0, sandboxes: [] });
});

test("nothing starts if it takes a download", async () => {
  fake.missingBytes = 1;
  expect(await startWarming()).toBeUndefined();
  expect(await take()).toBeUndefined();
});

test("a check takes over the start that is under way, and the rest is left out", async () => {
  const sandbox = await startWarming();
  const taking = take();
  sandbox.finish();
  expect(await taking).toBe(sandbox);
  expect(sandbox.runner.warmUp).not.toHaveBeenCalled();
  expect(await take()).toBeUndefined();
});

test("one sandbox serves every edit and check, and only the latest code is prepared", async () => {
  const sandbox = await startWarming();
  warmUp("java", "second");
  sandbox.finish();
  await settle();
  keepSpare("java", 0, await take());
  warmUp("java", "third");
  await settle();
  expect(sandbox.runner.warmUp.mock.calls.map(([source]) => source)).toEqual(["second", "third"]);
  expect(fake.sandboxes).toEqual([await take()]);
});

test("what a warm-up prepares is kept for the next visit", async () => {
  const sandbox = await startWarming();
  const prepared = new Uint8Array([1]);
  sandbox.runner.warmUp.mockResolvedValue(prepared);
  sandbox.finish();
  await settle();
  await take();
  expect(fake.keepPrepared.mock.calls).toEqual([["java", prepared]]);
});

test.each(["start", "compile"])("a check gets nothing of a failed %s", async (step) => {
  const sandbox = await startWarming();
  sandbox.runner.warmUp.mockRejectedValue(new Error("out of memory"));
  if (step === "start") sandbox.fail(new Error("blocked"));
  else sandbox.finish();
  await settle();
  expect(await take()).toBeUndefined();
  expect(sandbox.destroy).toHaveBeenCalled();
});

test("Stop does not wait for a warm-up, which goes on for the next check", async () => {
  const sandbox = await startWarming();
  const stop = new AbortController();
  const taking = take(stop.signal);
  stop.abort(new Error("stopped"));
  await expect(taking).rejects.toThrow("stopped");
  warmUp("java", "second");
  sandbox.finish();
  await settle();
  expect(fake.sandboxes).toEqual([await take()]);
});
