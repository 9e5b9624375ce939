import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: "./",
  build: { target: "es2023", modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
