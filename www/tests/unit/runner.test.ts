import { expect, test } from "vitest";
import { Runner } from "../../src/runtimes/sandbox/runner.ts";

test("an exception in a runtime is not the program's crash", async () => {
  const runtime = { load: async () => () => JSON.parse("{") };
  const runner = Object.assign(new Runner(), { runtime });
  await runner.load(undefined);
  await expect(runner.run({ input: "", hasInputFile: false, limit: 1 })).rejects.toThrow(
    SyntaxError,
  );
});
