import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/unit/*.test.ts"],
    setupFiles: "tests/unit/setup.ts",
    testTimeout: 120_000,
  },
});
