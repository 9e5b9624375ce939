import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // `npm test` runs the first folder, and `npm run test:full` both.
    include: ["tests/unit/*.test.ts", "tests/runtimes/*.test.ts"],
    setupFiles: "tests/unit/setup.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The runtimes' own large scripts are imported as they are.
    server: { deps: { external: [/node_modules/] } },
  },
});
