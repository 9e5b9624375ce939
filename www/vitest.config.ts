import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // `npm test` runs the first folder, `npm run test:full` the second too, and `npm run record` the third.
    include: ["tests/unit/*.test.ts", "tests/runtimes/*.test.ts", "tests/recording/*.test.ts"],
    setupFiles: "tests/unit/setup.ts",
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: 2,
    // Node would spend a fifth of its time on optimising parts of Clang that soon stop running.
    execArgv: ["--wasm-tiering-budget=40000000"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The runtimes' own large scripts are imported as they are.
    server: { deps: { external: [/node_modules/] } },
  },
});
